import { FUNCTIONS, LOGIC_FUNCTIONS, QUERIES } from "@tagcade/model";
import { nearest } from "../diagnostics/suggest.js";
import { list, quote } from "../diagnostics/wording.js";

/** What a function takes: the kind of each argument, how many it must have, and how many it may. */
export interface Signature {
  readonly kinds: readonly string[];
  readonly least: number;
  readonly most: number;
}

const numbers = (least: number, most = least): Signature => ({ kinds: [], least, most });

const LONG = new Map(
  Object.entries(FUNCTIONS).map(([name, { takesMany }]) => [name, takesMany ? numbers(2, Infinity) : numbers(1)]),
);

const SHORT = new Map([
  ...LONG,
  ["random", numbers(2)],
  ...Object.entries(LOGIC_FUNCTIONS).map(([name, { count = 1 }]) => [name, numbers(count)] as const),
  ...Object.entries(QUERIES).map(([name, { takes }]) => {
    const least = takes.filter((kind) => !kind.endsWith("?")).length;
    return [name, { kinds: takes.map((kind) => kind.replace("?", "")), least, most: takes.length }] as const;
  }),
]);

export const functionsIn = (isShort: boolean): ReadonlyMap<string, Signature> => (isShort ? SHORT : LONG);

const COUNTS = ["no number", "one number", "two numbers", "three numbers"];

/** Completes "It takes…". */
export function describeSignature({ kinds, least, most }: Signature): string {
  if (kinds.length === 0) return most > least ? "two or more numbers" : (COUNTS[least] ?? "");
  return list(
    kinds.map((kind, place) => `${place < least ? "a" : "perhaps a"} ${kind}`),
    "and",
  );
}

export function unknownFunction(name: string, isShort: boolean): string {
  const isRandom = /^rand/i.test(name);
  if (isRandom && !isShort) return 'a random number is an element of its own: write <random min="…" max="…"/>';
  const known = [...functionsIn(isShort).keys()];
  const guess = isRandom ? "random" : nearest(name, known);
  return `there is no function ${quote(name)}; ${guess ? `did you mean ${quote(guess)}?` : `there are ${list(known, "and")}`}`;
}
