import { type BuildContext, GAME_KEYS, KEYS } from "@tagcade/model";
import { coded } from "../diagnostics/fault.js";
import { forgiveCase } from "../diagnostics/letter-case.js";
import { nearest } from "../diagnostics/suggest.js";
import { quote } from "../diagnostics/wording.js";

/** What other programs call a key. */
const OTHER_NAMES = new Map([
  ["return", "enter"],
  ["esc", "escape"],
  ["spacebar", "space"],
  ["del", "delete"],
  ["ctrl", "lcontrol"],
  ["plus", "add"],
  ["+", "add"],
  ["minus", "-"],
]);

export function readKey(written: string, isShort: boolean, { fail, warn }: BuildContext): string {
  const key = written.toLowerCase();
  const keys = isShort ? KEYS : GAME_KEYS;
  if (keys.includes(key)) return forgiveCase(written, key, warn);
  if (key === "") fail('an input needs a key, as in button="space"', coded("unknown-key", "button"));
  const listed = key.length > 1 && key.includes(",") ? key.replaceAll(",", " ").trim() : undefined;
  const guess =
    listed ??
    OTHER_NAMES.get(key) ??
    nearest(key.replace(/^(?:arrow|key)/, "").replace(/^(?:digit)?(?=\d$)/, "num"), keys);
  const fix = guess
    ? `did you mean ${quote(guess)}?`
    : "keys are named like a, num1, f1, left, space, enter and lshift";
  return fail(`${quote(written)} is not a key; ${fix}`, coded("unknown-key", written));
}
