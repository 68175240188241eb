import type { BuildContext } from "@tagcade/model";
import { coded } from "../diagnostics/fault.js";
import { quote, slashAdvice } from "../diagnostics/wording.js";
import type { BuiltInContext } from "../tree/run-builder.js";

/** The text, as the path of `what`. */
export function readPath({ text, fail, warn }: BuildContext, what: string): string {
  if (text === "") fail(`this is empty; write the path of ${what}`, coded("bad-value"));
  if (text.includes("\\")) warn(slashAdvice(text), coded("backslash-path", text));
  return text;
}

/** A file in a format that only a renderer or a plug-in knows. */
export async function readReference(context: BuiltInContext): Promise<string> {
  const path = readPath(context, "a file");
  const { found, offer } = await context.lookFor(path);
  if (!found) {
    context.warn(
      `there is no file ${quote(path)}${offer || "; it stays as a reference"}`,
      coded("missing-reference", path),
    );
  }
  return path;
}

export async function readMapFile(context: BuiltInContext): Promise<{ file: string }> {
  return { file: await context.importFile("map", readPath(context, "a map that Tiled saved"), context.warn) };
}
