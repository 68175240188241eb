import { execFile } from "node:child_process";
import { delimiter } from "node:path";
import { promisify } from "node:util";
import { ROOT } from "../scripts/published.mjs";

/** What running under pnpm and vitest adds. Any other setting stays, such as which registry to use. */
const OURS =
  /^(NODE_PATH|NODE_ENV|INIT_CWD|VITEST.*|npm_(?!config_).*|p?npm_config_(user_agent|local_prefix|prefix|verify_deps_before_run|only_built_dependencies|ignored_built_dependencies|frozen_lockfile))$/;

/** A user's environment, from which nothing of this repository can be reached. */
export const ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !OURS.test(name))),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.startsWith(ROOT))
    .join(delimiter),
};

/** Resolves to what a command printed. If it fails, the error has that too. */
export async function run(cwd, command, ...args) {
  try {
    return (await promisify(execFile)(command, args, { cwd, env: ENV, maxBuffer: 2 ** 26 })).stdout;
  } catch (error) {
    throw new Error(`${error.message}${error.stdout}`);
  }
}
