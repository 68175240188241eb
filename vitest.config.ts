import { fileURLToPath } from "node:url";
import { defaultExclude, defineConfig } from "vitest/config";

const packages = fileURLToPath(new URL("packages", import.meta.url));

const ALL = ["{apps,packages}/*/test/**/*.test.ts", "games/test/**/*.test.ts"];

/** These play whole pages, which takes as long as all the rest. */
const IN_BROWSERS = [
  "apps/cli/test/{export,play-canvas}*.test.ts",
  "apps/playground/test/pages/*.test.ts",
  "packages/renderer-{canvas,three}/test/**/*.test.ts",
];

/** These each load, validate, play or search thousands of times over. */
const SLOW = [
  "apps/cli/test/explore.test.ts",
  "games/test/engines.test.ts",
  "packages/core/test/{properties,search}.test.ts",
  "packages/core/test/definitions/damaged.test.ts",
  "packages/explore/test/explore.test.ts",
  "packages/format/test/property.test.ts",
  "packages/loader/test/mutations.test.ts",
  "packages/schema/test/{mutations,respellings}.test.ts",
];

export default defineConfig({
  resolve: {
    // Tests read the packages' source. The command line's tests run what was built from it.
    alias: [
      { find: /^@tagcade\/(?!games$)([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` },
      { find: "@tagcade/gltf/write", replacement: `${packages}/gltf/src/write/index.ts` },
      { find: /^@tagcade\/(?!games\/)([\w-]+)\/([\w-]+)$/, replacement: `${packages}/$1/src/$2.ts` },
    ],
  },
  test: {
    projects: [
      {
        extends: true,
        // A process and fresh imports for each file would take half as long again. A test undoes what it stubs.
        test: { name: "everyday", isolate: false, include: ALL, exclude: [...defaultExclude, ...IN_BROWSERS, ...SLOW] },
      },
      { extends: true, test: { name: "slow", include: SLOW, testTimeout: 240_000 } },
      { extends: true, test: { name: "browsers", include: IN_BROWSERS } },
    ],
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
