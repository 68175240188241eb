import { boundKeysOf, type GameDefinition, type KeyUse, type WorldDefinition } from "@tagcade/model";
import { PAUSES } from "./gamepad-map.js";

/** What the bound keys do. Keys that do the same have the same value, as `up` and `w` have in a game for one. */
export type Choices = ReadonlyMap<string, string>;

/** Nothing tells what is made of a key that `down` reads, so it is like no other. */
const effectOf = (key: string, uses: readonly KeyUse[] | undefined): string =>
  uses?.some(({ isRead }) => isRead)
    ? key
    : JSON.stringify(uses, (name, value: unknown) => (name === "source" ? undefined : value));

/** Nothing, unless a state binds just these keys. If several do, keys are alike only where they are in them all. */
export function choicesOf(
  bound: readonly string[],
  definition?: GameDefinition | WorldDefinition,
): Choices | undefined {
  const states = (definition?.kind === "game" ? boundKeysOf(definition) : []).filter(
    (keys) => keys.size === bound.length && [...keys.keys()].every((key, at) => key === bound[at]),
  );
  return states[0] && new Map(bound.map((key) => [key, states.map((keys) => effectOf(key, keys.get(key))).join()]));
}

/** The key that a tap on the picture stands for: the one thing, pausing aside, that a state with no `click` or `rightclick` offers. */
export function keyOfTap(bound: readonly string[], choices: Choices | undefined): string | undefined {
  const keys = bound.filter((key) => !PAUSES.includes(key));
  const effects = new Set(keys.map((key) => choices?.get(key) ?? key));
  return effects.size === 1 && !keys.some((key) => key.endsWith("click")) ? keys[0] : undefined;
}
