// The root's `prepare`. When npm installs Tagcade from git it packs a bare clone, so the command line is built here.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { basename } from "node:path";

// Not the user agent, which pnpm inherits from `npx`.
const isNpm = basename(process.env.npm_execpath ?? "") === "npm-cli.js";
const { bin, packageManager } = JSON.parse(readFileSync("package.json", "utf8"));

// npm prepares twice: as it installs the clone's tools, and as it packs.
if (isNpm && !existsSync(bin.tagcade)) {
  // npm hands its flags down as variables, and those of the user's install, such as --global, are not meant for this one.
  const flags = /^npm_config_(global|location|prefix|omit|production)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !flags.test(name)));
  const pnpm = (words) =>
    execSync(`npx -y ${packageManager} --filter tagcade... --config.verify-deps-before-run=false ${words}`, {
      env,
      stdio: "inherit",
    });
  // Only what the bundle is made of, and no addon is compiled.
  pnpm("install --frozen-lockfile --ignore-scripts --prod=false --config.confirm-modules-purge=false");
  pnpm("run build");
}
