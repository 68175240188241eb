import { keysOfCharacter, keysOfCode, keysOfTilde, LETTER_KEYS } from "./key-names.js";
import { type MouseReport, oldMouseReportOf, sgrMouseReportOf } from "./mouse-reports.js";

/** Something that a terminal says. A key comes as all the keys that it may be, likeliest first. */
export type Report =
  | { readonly type: "press" | "repeat" | "release"; readonly keys: readonly string[] }
  | MouseReport
  | { readonly type: "kitty"; readonly flags: number }
  | { readonly type: "quit" | "suspend" | "blur" };

const CONTROL = 4;

const CONTROL_KEYS: Readonly<Record<string, Report>> = { c: { type: "quit" }, z: { type: "suspend" } };

/** What one character or one whole escape sequence says, if it is anything that a game cares for. */
export function reportOf(token: string): Report | undefined {
  if (token === "\x03") return CONTROL_KEYS.c;
  if (token === "\x1a") return CONTROL_KEYS.z;
  if (token.length === 1) return { type: "press", keys: keysOfCharacter(token) };
  if (token === "\x1b[O") return { type: "blur" };
  if (token.startsWith("\x1b[M")) return oldMouseReportOf(token);
  // The Linux console's own F1 to F5.
  if (token[2] === "[") return { type: "press", keys: keysOfTilde(token.charCodeAt(3) - 54) };
  const parameters = token.slice(2, -1);
  const last = token.slice(-1);
  if (parameters.startsWith("<")) return sgrMouseReportOf(token);
  if (parameters.startsWith("?"))
    return last === "u" ? { type: "kitty", flags: Number(parameters.slice(1)) } : undefined;
  return /^[\d:;]*$/.test(parameters) ? keyReportOf(parameters, last) : undefined;
}

/** Reads `code:shifted:base ; modifiers:event`, of which an older terminal sends only a part. */
function keyReportOf(parameters: string, last: string): Report | undefined {
  const [codes = [], state = []] = parameters.split(";").map((part) => part.split(":").map(Number));
  const [code = 0, , base] = codes;
  const [modifiers, event] = state;
  const type = event === 3 ? "release" : event === 2 ? "repeat" : "press";
  if (last === "~") return { type, keys: keysOfTilde(code) };
  if (last !== "u") return LETTER_KEYS[last] ? { type, keys: [LETTER_KEYS[last]] } : undefined;
  // `base` is the key in that place on a US keyboard. Shortcuts go by the letter, where the layout has Latin ones.
  const keys = keysOfCode(base || code);
  const isShortcut = type === "press" && ((modifiers || 1) - 1) & CONTROL;
  const shortcut = isShortcut ? CONTROL_KEYS[keysOfCode(code)[0] ?? keys[0] ?? ""] : undefined;
  return shortcut ?? { type, keys };
}
