import type { ReadContext } from "@tagcade/model";

declare const TextDecoder: new (encoding: string) => { decode(bytes: Uint8Array): string };

/** A file's text, a word at a time. A brace or a colon is a word wherever it stands. */
export interface Words {
  /** The next word in upper case, which is not taken. It is empty at the end of the file. */
  peek(): string;
  /** Whether only blanks are left. It takes none, so a fault is still at the present line. */
  isOver(): boolean;
  /** Takes the next word, which must be one of these in any case, and gives that one. */
  expect<Word extends string>(...wanted: Word[]): Word;
  number(what: string): number;
  /** Takes the rest of the line, as far as any opening brace. */
  name(): string;
  /** Takes the next line that is not blank. */
  row(): string[];
  /** The number that a word stands for. */
  parse(word: string, what: string): number;
  /** Reports an error at the present line. */
  fail(message: string): never;
}

const NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

const quote = (word: string): string => JSON.stringify(word.length > 40 ? `${word.slice(0, 40)}…` : word);

export function createWords(context: ReadContext): Words {
  const { bytes } = context;
  const text = new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8").decode(bytes);
  const [space, word, name, row] = [/\s*/y, /[{}:]|[^\s{}:]*/y, /[^{\r\n]*/y, /[^\r\n]*/y];
  let at = 0;

  function look(pattern: RegExp): string {
    pattern.lastIndex = at;
    return pattern.exec(text)?.[0] ?? "";
  }
  function take(pattern: RegExp): string {
    const found = look(pattern);
    at += found.length;
    return found;
  }
  function peek(): string {
    take(space);
    return look(word).toUpperCase();
  }
  function fail(message: string): never {
    let line = 1;
    for (let index = 0; index < at; index++)
      if (text[index] === "\n" || (text[index] === "\r" && text[index + 1] !== "\n")) line++;
    return context.fail(`line ${line}: ${message}`);
  }
  /** A wrong word that the file ends with is most likely half of the right one. */
  const refuse = (found: string, what: string): never =>
    fail(at < text.length ? `expected ${what}, not ${quote(found)}` : `the file is cut short before ${what}`);
  function parse(found: string, what: string): number {
    if (!NUMBER.test(found)) refuse(found, what);
    const value = Number(found);
    return Number.isFinite(Math.fround(value)) ? value + 0 : fail(`${quote(found)} is too large for ${what}`);
  }

  return {
    peek,
    parse,
    fail,
    expect(...wanted) {
      const next = peek();
      const found = take(word);
      return wanted.find((each) => each.toUpperCase() === next) ?? refuse(found, wanted.map(quote).join(" or "));
    },
    number(what) {
      take(space);
      return parse(take(word), what);
    },
    isOver: () => at + look(space).length === text.length,
    name: () => take(name).trim(),
    row() {
      take(space);
      return take(row).match(/\S+/g) ?? [];
    },
  };
}
