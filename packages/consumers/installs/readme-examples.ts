import { readFileSync } from "node:fs";

/** The code blocks in the README of a package, as a project has it installed. */
export const examplesOf = (project, name) =>
  [
    ...readFileSync(project.path("node_modules", name, "README.md"), "utf8").matchAll(/^```(?:js|sh)\n(.*?)^```/gms),
  ].map(([, code]) => code);
