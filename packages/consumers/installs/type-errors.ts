import { join } from "node:path";
import ts from "typescript";
import { ROOT } from "../scripts/published.mjs";

export const RESOLUTIONS = { nodenext: "nodenext", bundler: "preserve" };

/** What `tsc --strict` says of a script in a project, and of our declarations that it reaches. */
export function typeErrors(project, code, moduleResolution, { lib = [], types = [] } = {}) {
  project.save("typed.ts", code);
  const settings = { strict: true, module: RESOLUTIONS[moduleResolution], moduleResolution, lib: ["es2023", ...lib] };
  const typeRoots = [join(ROOT, "node_modules/@types")];
  const { options } = ts.convertCompilerOptionsFromJson({ ...settings, types, typeRoots }, project.folder);
  const program = ts.createProgram([project.path("typed.ts")], options);
  return program
    .getSourceFiles()
    .filter(({ fileName }) => fileName.startsWith(project.folder))
    .flatMap((file) => [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)])
    .map(({ file, messageText }) => `${file.fileName}: ${ts.flattenDiagnosticMessageText(messageText, "\n")}`);
}
