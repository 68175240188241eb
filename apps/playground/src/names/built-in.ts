// What the built-in names of an expression mean.

import { FUNCTIONS, LOGIC_FUNCTIONS, PROPERTIES, QUERIES } from "@tagcade/model";

const helpsOf = (table: Readonly<Record<string, { readonly help: string }>>): [string, string][] =>
  Object.entries(table).map(([name, { help }]) => [name, help]);

/** Those that only a `<tagcade>` has, each with its help. */
export const LOGIC_WORDS: ReadonlyMap<string, string> = new Map([
  ...helpsOf(LOGIC_FUNCTIONS),
  ...helpsOf(QUERIES),
  ["random", "A real number chosen evenly between two ends."],
  ["time", "The seconds since the start, or the last restart."],
  ["camera.x", "The left of the view in the area, without the camera's offset."],
  ["camera.y", "The top of the view in the area, without the camera's offset."],
  ["it", "The object that a query is trying, that an <each> has come to, or that a <spawn> brought in."],
  ["and", "1 if both sides are true. The right side is worked out only if it is needed."],
  ["or", "1 if either side is true. The right side is worked out only if it is needed."],
  ["not", "1 if what follows is 0, and else 0."],
  ["lt", "Less than, since XML allows no bare <."],
  ["le", "Less than or equal to."],
  ["gt", "Greater than, as > is."],
  ["ge", "Greater than or equal to, as >= is."],
]);

const WORDS = new Map([...helpsOf(FUNCTIONS), ...LOGIC_WORDS]);

/** Empty unless it is a property, a function or an operator. */
export function helpForName(name: string): string {
  const property = helpsOf(PROPERTIES).find(
    ([each]) => name.endsWith(`.${each}`) && !/^(window|area|pointer|camera)\./.test(name),
  );
  return property?.[1] ?? WORDS.get(name) ?? "";
}
