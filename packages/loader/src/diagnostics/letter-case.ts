import type { BuildContext } from "@tagcade/model";
import { coded } from "./fault.js";
import { quote } from "./wording.js";

/** `word`, with a warning if it was written in another case. */
export function forgiveCase(written: string, word: string, warn: BuildContext["warn"]): string {
  if (written !== word) warn(`write ${quote(written)} as ${quote(word)}`, coded("word-case", written));
  return word;
}
