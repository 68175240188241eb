import { keysOfCharacter, keysOfCode, keysOfTilde, LETTER_KEYS } from "./key-names.js";

/** Something that a terminal says. A key comes as all the keys that it may be, likeliest first. */
export type Report =
  | { readonly type: "press" | "repeat" | "release"; readonly keys: readonly string[] }
  | { readonly type: "mouse"; readonly column: number; readonly row: number; readonly click?: "press" | "release" }
  | { readonly type: "quit" | "suspend" | "blur" | "kitty" };

const CONTROL = 4;

const LEFT_BUTTON = 0;
const MOVE_WITH_NO_BUTTON = 35;
/** Shift, Alt and Ctrl. */
const MOUSE_MODIFIERS = 4 | 8 | 16;

const CONTROL_KEYS: Readonly<Record<string, Report>> = { c: { type: "quit" }, z: { type: "suspend" } };

/** What one character or one whole escape sequence says, if it is anything that a game cares for. */
export function reportOf(token: string): Report | undefined {
  if (token === "\x03") return CONTROL_KEYS.c;
  if (token === "\x1a") return CONTROL_KEYS.z;
  if (token.length === 1) return { type: "press", keys: keysOfCharacter(token) };
  if (token === "\x1b[O") return { type: "blur" };
  // The Linux console's own F1 to F5.
  if (token[2] === "[") return { type: "press", keys: keysOfTilde(token.charCodeAt(3) - 54) };
  const parameters = token.slice(2, -1);
  const last = token.slice(-1);
  if (parameters.startsWith("<")) return mouseReportOf(token);
  if (parameters.startsWith("?")) return last === "u" ? { type: "kitty" } : undefined;
  return /^[\d:;]*$/.test(parameters) ? keyReportOf(parameters, last) : undefined;
}

/** Reads `< button ; column ; row`, which ends in `m` for a release. Cells count from 1 there, and from 0 here. */
function mouseReportOf(token: string): Report | undefined {
  const [, code, column, row, last] = /<(\d{1,3});(\d{1,5});(\d{1,5})([Mm])$/.exec(token) ?? [];
  if (!last) return undefined;
  const place = { type: "mouse", column: Number(column) - 1, row: Number(row) - 1 } as const;
  const button = Number(code) & ~MOUSE_MODIFIERS;
  if (button === LEFT_BUTTON) return { ...place, click: last === "M" ? "press" : "release" };
  // A release outside the terminal may never be reported.
  return button === MOVE_WITH_NO_BUTTON ? { ...place, click: "release" } : place;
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
