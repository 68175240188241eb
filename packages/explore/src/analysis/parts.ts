// The parts of a definition, named from the one type that the core exports.

import type { GameDefinition } from "@tagcade/core";

export type Condition = GameDefinition["states"][number]["conditions"][number];
export type Rule = GameDefinition["roles"][number]["rules"][number];
export type Command = Rule["commands"][number];
export type Expression = Condition["threshold"];
export type Reference = Extract<Expression, { op: "global" | "object" }>;

/** What the search reads of any built-in command's value. Each has only some of these. */
export interface Operands {
  readonly state?: string;
  readonly object?: string;
  readonly action?: string;
  readonly burn?: string;
  readonly variable?: Reference;
  readonly amount?: Expression;
  readonly value?: Expression;
  readonly atleast?: Expression;
  readonly atmost?: Expression;
  readonly commands?: readonly Command[];
  readonly otherwise?: readonly Command[];
}

/** The variables and fields that an expression reads. */
export function referencesIn(expression: Expression): Reference[] {
  if (typeof expression === "number") return [];
  if (expression.op === "global" || expression.op === "object") return [expression];
  return "args" in expression ? expression.args.flatMap(referencesIn) : [];
}

/** Whether a name of an object's value stands for a half of its place. */
export const isPlace = ({ properties }: GameDefinition, name: string): boolean =>
  name === "x" || name === "y" || ((name === "cx" || name === "cy") && properties?.includes(name) === true);

/** Whether anything in this part of a definition reads the pointer. */
export function readsPointer(part: unknown): boolean {
  if (typeof part !== "object" || part === null) return false;
  return ("op" in part && part.op === "pointer") || Object.values(part).some(readsPointer);
}

/** Adds an item to the list under a key. */
export function addTo<K, V>(lists: Map<K, V[]>, key: K, item: V): void {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}
