import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { inject } from "vitest";
import { ROOT } from "../scripts/published.mjs";
import { run } from "./run.js";

export const MANAGERS = ["npm", "pnpm"];

/** An empty project outside the repository, with a shipped game and the format 1 files to work on. */
export function emptyProject(manifest = {}) {
  const folder = mkdtempSync(join(inject("scratch"), "project-"));
  const path = (...names) => join(folder, ...names);
  const save = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  };
  save("package.json", JSON.stringify({ name: "consumer", private: true, type: "module", ...manifest }));
  cpSync(join(ROOT, "games/frogger.xml"), path("frogger.xml"));
  cpSync(join(ROOT, "packages/consumers/format-1"), folder, { recursive: true });
  return {
    folder,
    path,
    save,
    run: (...command) => run(folder, ...command),
    /** Saves a script and runs it. */
    node(name, code) {
      save(name, code);
      return run(folder, process.execPath, name);
    },
    /** The name of each package that the install brought, however deep. */
    installed() {
      const top = existsSync(path("node_modules/.pnpm")) ? "node_modules/.pnpm" : "node_modules";
      const manifests = readdirSync(path(top), { recursive: true }).map((file) =>
        /node_modules\/((?:@[^/]+\/)?[^/]+)\/package\.json$/.exec(`${top}/${file}`),
      );
      return [...new Set(manifests.flatMap((match) => match?.[1] ?? []))].sort();
    },
  };
}

/** A project that has installed these packages: ours from their tarballs, and any other as `name@range`. */
export async function projectWith(manager, packages, { optional = true } = {}) {
  const ours = Object.fromEntries(Object.entries(inject("tarballs")).map(([name, file]) => [name, `file:${file}`]));
  const project = emptyProject({
    dependencies: Object.fromEntries(packages.map((name) => (ours[name] ? [name, ours[name]] : name.split(/(?!^)@/)))),
    // So that the registry is never asked for one of ours.
    ...(manager === "npm" ? { overrides: ours } : { pnpm: { overrides: ours } }),
  });
  const omit = optional ? [] : [manager === "npm" ? "--omit=optional" : "--no-optional"];
  // The one install script is that of libxmljs2, which would fetch or compile a binary.
  await project.run(manager, "install", "--ignore-scripts", "--prefer-offline", ...omit);
  return project;
}
