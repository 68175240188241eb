import { KEYS } from "@tagcade/model";

const RENAMED: Readonly<Record<string, string>> = {
  NumpadEnter: "enter",
  ContextMenu: "menu",
  BracketLeft: "[",
  BracketRight: "]",
  Semicolon: ";",
  Comma: ",",
  Period: ".",
  Quote: "'",
  Slash: "/",
  Backslash: "\\",
  Backquote: "~",
  Equal: "=",
  Minus: "-",
};

/** The key of a `KeyboardEvent.code`, which names a place on the keyboard whatever its layout. */
export function keyOfCode(code: string): string | undefined {
  const key =
    RENAMED[code] ??
    code
      .replace(/^(Key|Arrow|Numpad(?=\D))/, "")
      .replace("Digit", "num")
      .replace("Meta", "system")
      .replace(/^(.+)(?:(L)eft|(R)ight)$/, "$2$3$1")
      .toLowerCase();
  return KEYS.includes(key) ? key : undefined;
}
