import type { GameDefinition } from "./definition/game.js";
import type { Sprite } from "./definition/sprite.js";
import type { StateDefinition } from "./definition/state.js";
import { indexNames } from "./selection.js";

type Node = Readonly<Record<string, unknown>>;

/** Visits every record in some part of a definition once, and all that `visit` gives. */
function walk(start: unknown, visit: (node: Node) => unknown): void {
  const seen = new Set<unknown>();
  const waiting = [start];
  while (waiting.length > 0) {
    const node = waiting.pop();
    if (typeof node !== "object" || node === null || seen.has(node)) continue;
    seen.add(node);
    waiting.push(visit(node as Node));
    for (const part of Object.values(node).reverse()) waiting.push(part);
  }
}

/** Whether it can hold a value that is worked out while playing. */
const mayAsk = (sprite: Sprite): boolean =>
  sprite.kind === "number" || sprite.kind === "template" || "if" in sprite || "frame" in sprite;

/** The parts of some objects that can ask about keys as they are drawn. */
const drawnOf = (objects: GameDefinition["objects"]): unknown[] =>
  objects.filter(({ sprites, draw }) => draw || sprites.some(mayAsk)).map(({ sprites, draw }) => [sprites, draw]);

/** Gives the keys that `down` can ask about in a state: in its own lists, in what it shows, and in all that those call or trigger. */
export function keysReadIn({ states, roles, objects, routines }: GameDefinition): (state: StateDefinition) => string[] {
  let isAnyRead = false;
  walk([states, roles, routines, drawnOf(objects)], ({ op }) => {
    isAnyRead ||= op === "down";
  });
  if (!isAnyRead) return () => [];
  const spans = indexNames(objects);
  const objectsIn = (names: readonly string[]): typeof objects =>
    names.flatMap((name) => objects.slice(spans.get(name)?.start ?? 0, spans.get(name)?.end ?? 0));
  return (state) => {
    const keys: string[] = [];
    const active = [...new Set(objectsIn(state.shows).map(({ role }) => roles[role]))];
    const drawn = drawnOf(objectsIn([...state.shows, ...(state.still ?? [])]));
    walk([state, active.map((role) => ({ ...role, actions: [] })), drawn], ({ op, key, type, value }) => {
      const { routine, action } = Object(value);
      if (op === "down") keys.push(String(key));
      if (type === "call") return routines?.find(({ name }) => name === routine);
      return type === "trigger" && active.map((role) => role?.actions.find(({ name }) => name === action));
    });
    return keys;
  };
}
