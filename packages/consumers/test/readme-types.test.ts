import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { PUBLISHED, ROOT } from "../scripts/published.mjs";

/** What the text around an example says that its reader has. */
const GIVEN = { "renderer-terminal-1": 'declare const xterm: import("@xterm/headless").Terminal;' };

/** A use for what an example only defines. */
const USED = { "loader-2": 'import { loadGame } from "@tagcade/loader"; await loadGame("", { plugins: [warp] });' };

test("every example in a published README passes strict tsc", () => {
  const names = PUBLISHED.flatMap(({ manifest }) => /^@tagcade\/(.*)/.exec(manifest.name)?.[1] ?? []);
  const examples = new Map(
    names.flatMap((name) =>
      [...readFileSync(join(ROOT, "packages", name, "README.md"), "utf8").matchAll(/^```[jt]s\n(.*?)^```/gms)].map(
        ([, code], index) => {
          const id = `${name}-${index}`;
          return [join(ROOT, "packages/consumers", `${id}.ts`), [GIVEN[id], code, USED[id]].join("\n")];
        },
      ),
    ),
  );
  const paths = {
    "@tagcade/*": ["packages/*/src/index.ts"],
    ...Object.fromEntries(names.map((name) => [`@tagcade/${name}/node`, [`packages/${name}/src/node.ts`]])),
    "@tagcade/gltf/write": ["packages/gltf/src/write/index.ts"],
    "@xterm/headless": ["packages/testing/node_modules/@xterm/headless/typings/xterm-headless.d.ts"],
  };
  const settings = {
    strict: true,
    module: "preserve",
    target: "es2023",
    moduleDetection: "force",
    types: ["node"],
    paths,
  };
  const { options } = ts.convertCompilerOptionsFromJson(settings, ROOT);
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => examples.get(file) ?? ts.sys.readFile(file);
  host.getCurrentDirectory = () => ROOT;
  const program = ts.createProgram([...examples.keys()], options, host);
  const errors = [...examples.keys()]
    .map((file) => program.getSourceFile(file))
    .flatMap((file) => [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)]);
  expect(examples.size).toBeGreaterThanOrEqual(names.length);
  expect(ts.formatDiagnostics(errors, host)).toBe("");
});
