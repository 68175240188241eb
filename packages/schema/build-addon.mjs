// Builds libxmljs2 in the workspace, unless it loads already. The install leaves it out, since compiling takes minutes and
// playing does not use it. It is optional, so a failure is only reported: in CI, the tests that need it then fail.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

function buildAddon(folder) {
  // In a process of its own, which a half-written binary may crash.
  const loads = () => spawnSync(process.execPath, ["-e", 'require("./")'], { cwd: folder }).status === 0;
  if (loads()) return true;

  console.error("Building libxmljs2, once. If it has to be compiled, that takes a minute or two.");
  const { scripts } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const PATH = [join(folder, "node_modules/.bin"), process.env.PATH].join(delimiter);
  // JOBS lets node-gyp use every core. The compiler's warnings run to hundreds of lines, so they are held back.
  const env = { JOBS: "max", ...process.env, PATH };
  const { stderr } = spawnSync(scripts.install, { cwd: folder, env, shell: true, maxBuffer: Infinity });
  if (loads()) return true;
  console.error(String(stderr).trimEnd().split("\n").slice(-30).join("\n"));
  return false;
}

const link = fileURLToPath(new URL("node_modules/libxmljs2", import.meta.url));
if (!existsSync(link) || !buildAddon(realpathSync(link))) {
  console.error("libxmljs2 is not built, so the schema is checked with WebAssembly.");
}
