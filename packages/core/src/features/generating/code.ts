// Source code that can hold no text from a game: only the templates of this folder, numbers and names made here.

const TEXT = Symbol();

/** A piece of source. Only this file can make one. */
export type Piece = { readonly [TEXT]: string };

const pieceOf = (text: string): Piece => ({ [TEXT]: text });

function textOf(hole: Piece | number): string {
  if (typeof hole === "object" && TEXT in hole) return hole[TEXT];
  if (!Number.isFinite(hole)) throw new TypeError("Only a finite number can be written into code.");
  return Object.is(hole, -0) ? "(-0)" : hole < 0 ? `(${hole})` : `${hole}`;
}

export const js = (fixed: TemplateStringsArray, ...holes: (Piece | number)[]): Piece =>
  pieceOf(holes.reduce<string>((text, hole, at) => text + textOf(hole) + fixed[at + 1], fixed[0]));

export const all = (pieces: readonly Piece[]): Piece => pieceOf(pieces.map(textOf).join(""));

/** An engine does not optimise a function much longer than this many characters, and then closures are faster. */
const LONGEST = 40_000;

/** The body of one function of `self`, and the things that it names. */
export class Code {
  readonly #lines: (() => Piece)[] = [];
  readonly #given = new Map<unknown, number>();
  #names = 0;

  get lineCount(): number {
    return this.#lines.length;
  }

  add(line: Piece): void {
    this.#lines.push(() => line);
  }

  /** A line that is known only once the rest is written. */
  addLater(line: () => Piece): void {
    this.#lines.push(line);
  }

  /** A name that is not yet in use. */
  name(): Piece {
    return js`v${this.#names++}`;
  }

  /** Works something out here, and gives its name. */
  keep(value: Piece): Piece {
    const name = this.name();
    this.add(js`const ${name} = ${value};`);
    return name;
  }

  /** The name by which the code reaches something of ours. */
  give(thing: unknown): Piece {
    const at = this.#given.get(thing) ?? this.#given.size;
    this.#given.set(thing, at);
    return js`g${at}`;
  }

  /** Gives nothing where it is too long. */
  finish(): ((self: number) => void) | undefined {
    const body = this.#lines.map((line) => textOf(line())).join("\n");
    if (body.length > LONGEST) return undefined;
    const names = [...this.#given.values()].map((at) => `g${at} = given[${at}]`);
    return new Function("given", `"use strict"; const ${names}; return (self) => {\n${body}\n};`)([
      ...this.#given.keys(),
    ]);
  }
}

let isAllowed: boolean | undefined;

/** Whether the host makes functions from source. It is asked once, since a browser reports each refusal. */
export function canGenerate(): boolean {
  try {
    isAllowed ??= new Function("return true")() === true;
  } catch {
    isAllowed = false;
  }
  return isAllowed;
}
