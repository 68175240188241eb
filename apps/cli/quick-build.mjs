// Builds the command line for `pnpm start` and `pnpm tagcade`. It runs the packages' own build scripts without tsc, which
// takes most of their time, and whose checks and declarations a player does not need.
import { exec } from "node:child_process";
import { readdirSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { build } from "esbuild";

/** The JavaScript that tsc would write: a file for each file of the source. */
function stripTypes(folder) {
  const entryPoints = readdirSync(join(folder, "src"), { recursive: true })
    .filter((name) => name.endsWith(".ts") && !name.endsWith(".d.ts"))
    .map((name) => join(folder, "src", name));
  return build({ entryPoints, outbase: join(folder, "src"), outdir: join(folder, "dist"), target: "es2023" });
}

async function buildPackage(folder) {
  const { scripts, dependencies, devDependencies } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const ours = Object.entries({ ...dependencies, ...devDependencies }).filter(([, range]) => /^workspace:/.test(range));
  await Promise.all(ours.map(([name]) => buildOnce(realpathSync(join(folder, "node_modules", name)))));

  for (const step of scripts?.build?.split(" && ") ?? []) {
    if (step === "tsc") await stripTypes(folder);
    else if (step !== "tsc --emitDeclarationOnly") await promisify(exec)(step, { cwd: folder });
  }
}

const builds = new Map();
function buildOnce(folder) {
  if (!builds.has(folder)) builds.set(folder, buildPackage(folder));
  return builds.get(folder);
}

await buildOnce(fileURLToPath(new URL(".", import.meta.url)));
