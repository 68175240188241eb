// The parts of a definition, named from the one type that the core exports.

import type { GameDefinition } from "@tagcade/core";

export type Condition = GameDefinition["states"][number]["conditions"][number];
export type Rule = GameDefinition["roles"][number]["rules"][number];
export type Command = Rule["commands"][number];
export type Expression = Condition["threshold"];
export type Reference = Extract<Expression, { op: "global" | "object" }>;
export type Selection = Extract<Expression, { op: "part" }>["of"];
/** What a command can change. */
export type Written = Extract<Expression, { op: "global" | "object" | "local" | "item" | "part" }>;

/** What the search reads of any built-in command's value. Each has only some of these. */
export interface Operands {
  readonly state?: string;
  readonly object?: string;
  readonly action?: string;
  readonly burn?: string;
  readonly variable?: Written;
  readonly routine?: string;
  readonly of?: Selection;
  readonly until?: Expression;
  readonly values?: readonly { readonly variable?: Written; readonly value: Expression }[];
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
export const readsPointer = (part: unknown): boolean => hasOp(part, ["pointer"]);

/** Whether it depends on where the view is, as the pointer does. */
export const readsView = (part: unknown): boolean => hasOp(part, ["pointer", "camera"]);

function hasOp(part: unknown, ops: readonly unknown[]): boolean {
  if (typeof part !== "object" || part === null) return false;
  return ("op" in part && ops.includes(part.op)) || Object.values(part).some((each) => hasOp(each, ops));
}

/** The keys that anything in this part of a definition asks about with `down`. */
export function keysReadIn(part: unknown): string[] {
  if (typeof part !== "object" || part === null) return [];
  return "op" in part && part.op === "down" && "key" in part
    ? [String(part.key)]
    : Object.values(part).flatMap(keysReadIn);
}

/** A plug-in's verb may share its name with a built-in command, and hold anything where that has a list. */
export const listOf = <T>(list: readonly T[] | undefined): readonly T[] => (Array.isArray(list) ? list : []);

/** Adds an item to the list under a key. */
export function addTo<K, V>(lists: Map<K, V[]>, key: K, item: V): void {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}
