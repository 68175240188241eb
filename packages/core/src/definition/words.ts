import type { GameDefinition } from "@tagcade/model";

/** The `op` of every expression in a game, and `selections` if a command has those. */
export type Words = ReadonlySet<string>;

/** Visits each record and list in some data, once. It passes over those that are `seen`, and all inside them. */
export function walk(data: object, visit: (node: object) => void, seen = new Set<object>()): void {
  // It keeps its own stack, and what it has seen, since a plug-in's value may be anything.
  const waiting = [data];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    if (seen.has(next)) continue;
    seen.add(next);
    visit(next);
    for (const value of Object.values(next)) if (typeof value === "object" && value !== null) waiting.push(value);
  }
}

/** The fields of an object that may hold expressions, its position aside. */
const FIELDS = [
  "sprites",
  "animation",
  "hitbox",
  "draw",
  "placement",
  "velocity",
  "acceleration",
  "heading",
  "drag",
  "variables",
] as const;

/** The parts of a game that hold all of its expressions. */
export function expressionHolders({
  objects,
  variables,
  draws,
  lists,
  roles,
  states,
  routines,
}: GameDefinition): object {
  const holders: unknown[] = [variables, draws, lists, roles, states, routines];
  objects.forEach((own, index) => {
    for (const field of FIELDS) if (index === 0 || own[field] !== objects[index - 1][field]) holders.push(own[field]);
    if (typeof own.position.x === "object" || typeof own.position.y === "object") holders.push(own.position);
  });
  return holders;
}

export function wordsOf(definition: GameDefinition): Words {
  const words = new Set<string>();
  walk(expressionHolders(definition), (node) => {
    if ("op" in node && typeof node.op === "string") words.add(node.op);
    if ("selections" in node) words.add("selections");
  });
  return words;
}

export const hasWord = (words: Words, ...wanted: string[]): boolean => wanted.some((word) => words.has(word));
