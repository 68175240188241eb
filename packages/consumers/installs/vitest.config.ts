import { fileURLToPath } from "node:url";
import { defineConfig, mergeConfig } from "vitest/config";
import everyday from "../../../vitest.config.js";

// These tests use the registry and take minutes, so `pnpm test` leaves them to `pnpm test:consumers`.
export default mergeConfig(
  { resolve: everyday.resolve },
  defineConfig({
    test: {
      root: fileURLToPath(new URL(".", import.meta.url)),
      globalSetup: "pack.ts",
      maxWorkers: 2,
      testTimeout: 300_000,
      hookTimeout: 300_000,
    },
  }),
);
