import { defineConfig } from "vite";
import { contentPolicy } from "./build/content-policy.js";
import { shipped } from "./build/shipped.js";

export default defineConfig({
  base: "./",
  plugins: [shipped(), contentPolicy()],
  worker: { format: "es", plugins: () => [shipped()] },
  build: {
    target: "es2023",
    license: { fileName: "licenses.md" },
    // The limit that matters is on the gzipped first load, and a test holds that.
    chunkSizeWarningLimit: 1000,
    reportCompressedSize: false,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
});
