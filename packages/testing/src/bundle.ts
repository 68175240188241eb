import { fileURLToPath } from "node:url";
import { type BuildOptions, build } from "esbuild";

const PACKAGES = fileURLToPath(new URL("../..", import.meta.url));

/** Bundles a script for a page or a process of its own. Like the tests, it reads `@tagcade/*` from source. */
export async function bundle(script: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents: script, resolveDir: PACKAGES },
    bundle: true,
    logLevel: "silent",
    plugins: [
      {
        name: "workspace-source",
        setup(bundler) {
          bundler.onResolve({ filter: /^@tagcade\// }, ({ path }) => {
            const [, name, entry = "index"] = path.split("/");
            return { path: `${PACKAGES}${name}/src/${entry}.ts` };
          });
        },
      },
    ],
    ...options,
    write: false,
  });
  return outputFiles[0]?.text ?? "";
}
