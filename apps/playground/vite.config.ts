import { defineConfig } from "vite";
import { contentPolicy } from "./build/content-policy.js";
import { shipped } from "./build/shipped.js";

export default defineConfig({
  base: "./",
  // The content security policy forbids generated code, so the core's generator is left out.
  define: { TAGCADE_NO_EVAL: "true" },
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
