import { KEYS } from "@tagcade/model";

/** Keys by the last letter of `CSI … letter` or `SS3 letter`. */
export const LETTER_KEYS: Readonly<Record<string, string>> = {
  A: "up",
  B: "down",
  C: "right",
  D: "left",
  E: "numpad5",
  F: "end",
  H: "home",
  P: "f1",
  Q: "f2",
  R: "f3",
  S: "f4",
  Z: "tab",
};

const TILDE_KEYS =
  "- home insert delete end pageup pagedown home end - - f1 f2 f3 f4 f5 - f6 f7 f8 f9 f10 - f11 f12 f13 f14 - f15 menu";

/** Runs of the kitty protocol's own key codes, by the first of each. A dash is a key that games cannot bind. */
const KITTY_KEYS: readonly (readonly [number, string])[] = [
  [57362, "pause menu"],
  [57376, "f13 f14 f15"],
  [57399, "numpad0 numpad1 numpad2 numpad3 numpad4 numpad5 numpad6 numpad7 numpad8 numpad9"],
  [57410, "divide multiply subtract add enter"],
  // The number pad with num lock off.
  [57417, "numpad4 numpad6 numpad8 numpad2 numpad9 numpad3 numpad7 numpad1 numpad0 - numpad5"],
  [57441, "lshift lcontrol lalt lsystem - - rshift rcontrol ralt rsystem"],
];

const NAMED: Readonly<Record<string, readonly string[]>> = {
  " ": ["space"],
  "\r": ["enter"],
  "\n": ["enter"],
  "\t": ["tab"],
  "\b": ["backspace"],
  "\x7f": ["backspace"],
  "\x1b": ["escape"],
  "`": ["~"],
  "+": ["add", "="],
  "-": ["-", "subtract"],
  "*": ["multiply", "num8"],
  "/": ["/", "divide"],
};

const SHIFTED = ')!@#$%^&*({}:<>"?|_';
const UNSHIFTED = "0123456789[];,.'/\\-";

function nameIn(names: string, index: number): string[] {
  const name = names.split(" ")[index];
  return name && name !== "-" ? [name] : [];
}

/** The keys that may have typed a character, likeliest first. */
export function keysOfCharacter(character: string): readonly string[] {
  const plain = UNSHIFTED[SHIFTED.indexOf(character)] ?? character.toLowerCase();
  if (NAMED[character]) return NAMED[character];
  if (plain >= "0" && plain <= "9") return [`num${plain}`, `numpad${plain}`];
  return KEYS.includes(plain) ? [plain] : [];
}

/** The key of `CSI code ~`. */
export function keysOfTilde(code: number): readonly string[] {
  return code < 128 ? nameIn(TILDE_KEYS, code) : keysOfCode(code);
}

/** The key of `CSI code u`. */
export function keysOfCode(code: number): readonly string[] {
  if (code < 128) return keysOfCharacter(String.fromCharCode(code)).slice(0, 1);
  return KITTY_KEYS.flatMap(([first, names]) => nameIn(names, code - first));
}
