// What a diagnostic's "did you mean" comes to.

import type { Diagnostic } from "@tagcade/loader";
import type { Edit } from "./edits.js";
import { offsetOf } from "./places.js";
import { type Element, escaped, scan } from "./scan.js";

export interface Fix {
  /** What is to stand there. */
  readonly guess: string;
  /** Empty if the text no longer has the fault. */
  editsIn(file: string, text: string): Edit[];
}

const OFFER = /did you mean (object=)?(?:"([^"…]+)"|<([^>]+)>)\?/;
const LETTER = /[\p{L}\p{N}_]/u;

export function fixFor(diagnostic: Diagnostic): Fix | undefined {
  const offer = OFFER.exec(diagnostic.message);
  const [, isSelector, word, tag] = offer ?? [];
  const guess = isSelector ? "object" : (word ?? tag);
  if (guess === undefined) return undefined;
  const said = diagnostic.message.slice(0, offer?.index);
  const quoted = isSelector ? ["class"] : [...said.matchAll(/"([^"]+)"/g)].map(([, each = ""]) => each);

  function editsIn(file: string, text: string): Edit[] {
    const offset = offsetOf(text, diagnostic);
    const element = elementAt(scan(text), offset);
    const replace = (from: number, { length }: string): Edit => ({
      file,
      from,
      to: from + length,
      insert: escaped(guess ?? ""),
    });
    if (tag !== undefined && element.from === offset) {
      const starts = [offset + 1, ...(element.closeFrom === undefined ? [] : [element.closeFrom + 2])];
      return element.tag !== tag && said.includes(element.tag) ? starts.map((from) => replace(from, element.tag)) : [];
    }
    // The place is that of the slip, or of the attribute or the element that holds it.
    const from = isSelector ? element.from : offset;
    const rest = text.slice(from, element.to);
    // In a text, only what is in a hole is read.
    const isInText =
      ["text", "content"].includes(element.tag) &&
      /^[^"<]*\{/.test(rest) &&
      !/\{[^}"<]*$/.test(text.slice(element.from, from));
    const holder = isInText ? rest.replace(/\{[^{}]*\}|./gs, (part) => (part.length > 1 ? part : " ")) : rest;
    const [nearest] = spellingsOf(quoted, guess ?? "")
      .map((slip) => ({ slip, at: wholeWordIn(holder, slip) }))
      .filter(({ at }) => at >= 0)
      .sort((a, b) => a.at - b.at || b.slip.length - a.slip.length);
    return nearest ? [replace(from + nearest.at, nearest.slip)] : [];
  }
  return { guess: isSelector ? `object="${word}"` : tag === undefined ? guess : `<${tag}>`, editsIn };
}

function elementAt(element: Element, offset: number): Element {
  const child = element.children.find(({ from, to }) => from <= offset && offset < to);
  return child ? elementAt(child, offset) : element;
}

/** What the slip may be. A message quotes a variable without the owner that the guess has. */
function spellingsOf(quoted: readonly string[], guess: string): string[] {
  const owners = ["", ...[...guess.matchAll(/\./g)].map(({ index }) => guess.slice(0, index + 1))];
  const slips = quoted.filter((each) => !owners.includes(`${each}.`));
  return slips.flatMap((slip) => owners.map((owner) => owner + slip)).filter((each) => each !== guess);
}

/** Where a word stands by itself, and is not the name of a tag. */
function wholeWordIn(text: string, word: string): number {
  for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1))
    if (!LETTER.test(text[at - 1] ?? "") && text[at - 1] !== "<" && !LETTER.test(text[at + word.length] ?? ""))
      return at;
  return -1;
}
