import { readFileSync } from "node:fs";
import ts from "typescript";

/** The code blocks in the README of a package, as a project has it installed. TypeScript comes without its types. */
export const examplesOf = (project, name) =>
  [
    ...readFileSync(project.path("node_modules", name, "README.md"), "utf8").matchAll(/^```(js|ts|sh)\n(.*?)^```/gms),
  ].map(([, language, code]) => (language === "ts" ? ts.transpile(code, { target: ts.ScriptTarget.ESNext }) : code));
