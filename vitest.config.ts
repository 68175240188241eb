import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const packages = fileURLToPath(new URL("packages", import.meta.url));

export default defineConfig({
  resolve: {
    // Tests read the packages' source. The command line's tests run what was built from it.
    alias: [
      { find: /^@tagcade\/(?!games$)([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` },
      { find: /^@tagcade\/(?!games\/)([\w-]+)\/([\w-]+)$/, replacement: `${packages}/$1/src/$2.ts` },
    ],
  },
  test: {
    include: ["{apps,packages}/*/test/**/*.test.ts", "games/test/**/*.test.ts"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
