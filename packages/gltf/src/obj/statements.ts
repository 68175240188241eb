import type { OpenedFile, ReadContext } from "@tagcade/model";
import { isSound } from "../file/entry.js";
import { quote, textOf } from "../file/text.js";

/** One line of an .obj or an .mtl, with those that continue it. */
export interface Statement {
  /** In lower case. */
  readonly keyword: string;
  /** All that follows the keyword, since a name may have spaces. */
  readonly rest: string;
  /** The same as words, less any comment. */
  readonly words: readonly string[];
  /** The words as numbers, of which there must be so many. */
  numbers(least: number): number[];
  fail(message: string): never;
}

export function* statementsOf({ file, bytes }: OpenedFile, context: ReadContext): Generator<Statement> {
  const text = textOf(bytes);
  let [count, held] = [0, ""];
  for (const [, content, ending] of text.matchAll(/([^\r\n]*)(\r\n?|\n|$)/g)) {
    const [line, trimmed] = [++count, content.trim()];
    if (trimmed.startsWith("#")) continue;
    const goesOn = trimmed.endsWith("\\");
    held += goesOn ? `${trimmed.slice(0, -1)} ` : trimmed;
    if (goesOn || !held) continue;
    const [keyword] = held.split(/\s/, 1);
    const rest = held.slice(keyword.length).trim();
    held = "";
    const words = rest.split("#", 1)[0].match(/\S+/g) ?? [];
    const fail = (message: string): never =>
      context.fail(`line ${line}: ${message}${ending ? "" : "; the file may be cut short"}`, { file });
    const numbers = (least: number): number[] =>
      words.length < least
        ? fail(`${quote(keyword)} needs ${least} numbers, and has ${words.length}`)
        : words.map((word) => (isSound(Number(word)) ? Number(word) : fail(`${quote(word)} is no finite number`)));
    yield { keyword: keyword.toLowerCase(), rest, words, numbers, fail };
  }
}
