// The names that every game has, and how a name is cut.

import {
  FIELDS,
  type Field,
  type GameDefinition,
  type GlobalReference,
  type LogicReference,
  type ObjectReference,
  type PointerReference,
  type WindowDefinition,
} from "@tagcade/model";

/** What a name in an expression means. NaN if it means nothing, which has been reported. */
export type Binding =
  | number
  | GlobalReference
  | ObjectReference
  | PointerReference
  | Extract<LogicReference, { op: "time" | "camera" | "map" | "area" }>;

export type Ground = Pick<GameDefinition, "window" | "leastArea">;

/** The names that outrank a game's own. */
export function constantsOf({ width, height }: WindowDefinition): Map<string, number> {
  return new Map([
    ["pi", Math.PI],
    ["window.left", 0],
    ["window.top", 0],
    ["window.right", width],
    ["window.bottom", height],
    ["window.width", width],
    ["window.height", height],
    ["window.width.center", width / 2],
    ["window.height.center", height / 2],
  ]);
}

const SHORT_NAMES: readonly [string, Binding][] = [
  ["time", { op: "time" }],
  ["camera.x", { op: "camera", axis: "x" }],
  ["camera.y", { op: "camera", axis: "y" }],
];

/** The names that a game's own globals and objects outrank. */
export function fallbacksOf(
  { window, leastArea }: Ground,
  levels: ReadonlyMap<string, number>,
  isShort: boolean,
): Map<string, Binding> {
  const { width, height } = window.area ?? window;
  return new Map<string, Binding>([
    ["area.width", leastArea ? { op: "area", side: "width" } : width],
    ["area.height", leastArea ? { op: "area", side: "height" } : height],
    ...(isShort ? SHORT_NAMES : []),
    ...[...levels].flatMap(([level, maps]): [string, Binding][] => [
      [`${level}.map`, maps > 1 ? { op: "map", level } : 1],
      [`${level}.maps`, maps],
    ]),
    ["pointer.x", { op: "pointer", axis: "x" }],
    ["pointer.y", { op: "pointer", axis: "y" }],
  ]);
}

export const isAmong = (fields: readonly string[], name: string): name is Field => fields.includes(name);

/** Whether every game has it. */
export const isOldField = (name: string): boolean => isAmong(FIELDS, name);

/** Each way to read a name as an owner and the rest, the longest owner first. */
export function splits(name: string): ObjectReference[] {
  const ways: ObjectReference[] = [];
  for (let dot = name.lastIndexOf("."); dot > 0; dot = name.lastIndexOf(".", dot - 1)) {
    ways.push({ op: "object", owner: name.slice(0, dot), name: name.slice(dot + 1) });
  }
  return ways;
}
