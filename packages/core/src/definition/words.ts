import type { GameDefinition } from "@tagcade/model";

/** The `op` of every expression in a game, and `selections` if a command has those. */
export type Words = ReadonlySet<string>;

export function wordsOf({ objects, variables, draws, lists, roles, states, routines }: GameDefinition): Words {
  const words = new Set<string>();
  // It keeps its own stack, and what it has seen, since a plug-in's value may be anything.
  const waiting: object[] = [[variables, draws, lists, roles, states, routines]];
  const seen = new Set<object>();
  let last: Readonly<Record<string, unknown>> = {};
  for (const object of objects) {
    const { sprites, animation, position, placement, velocity, acceleration, heading, drag, variables } = object;
    const { hitbox, draw } = object;
    const fields: typeof last = {
      sprites,
      animation,
      hitbox,
      draw,
      placement,
      velocity,
      acceleration,
      heading,
      drag,
      variables,
    };
    for (const key in fields) if (fields[key] !== last[key]) note(fields[key]);
    note(position.x);
    note(position.y);
    last = fields;
  }
  function note(value: unknown): void {
    if (typeof value === "object" && value !== null && !seen.has(value)) waiting.push(value);
  }
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    seen.add(next);
    if ("op" in next && typeof next.op === "string") words.add(next.op);
    if ("selections" in next) words.add("selections");
    for (const value of Object.values(next)) note(value);
  }
  return words;
}

export const hasWord = (words: Words, ...wanted: string[]): boolean => wanted.some((word) => words.has(word));
