// What the loader makes of a part that is missing, where its declaration does not say so.

import { COLORS } from "@tagcade/model";
import type { Place } from "./place.js";

/** The pairs whose halves an object, a group or a member may give by themselves. */
export const HALVES: ReadonlyMap<string, Readonly<Record<string, string>>> = new Map([
  ["position", { x: "x", y: "y" }],
  ["velocity", { x: "vx", y: "vy" }],
]);

/** The tags that place an object, on each axis. */
export const AXES = [
  ["x", "cx"],
  ["y", "cy"],
] as const;

/** Whether it is an object, a group or a member. */
export const isHolder = ({ children }: Place): boolean => children.has("vx");

const WHITE = { color: "white" };
const OF_HOLDERS = { vx: "0", vy: "0", hidden: "false", fixed: "false", lockstep: "false", type: "box" };

/** By word and tag, the text that a child has unless it is given or inherited. */
const FALLBACKS: ReadonlyMap<string, Readonly<Record<string, string>>> = new Map(
  Object.entries<Record<string, string>>({
    rectangle: WHITE,
    circle: WHITE,
    text: WHITE,
    bitmap: { ...WHITE, scale: "1" },
    line: { ...WHITE, thickness: "1" },
    sheet: { margin: "0", spacing: "0" },
    sound: { volume: "0.3", tempo: "120" },
    object: OF_HOLDERS,
    group: OF_HOLDERS,
    member: OF_HOLDERS,
  }),
);

/** The text that a child of this tag has where nothing gives it. */
export function fallbackOf(parent: Place, tag: string): string | undefined {
  const part = parent.children.get(tag)?.part;
  return part && (part.omitted || part.default?.toString() || FALLBACKS.get(parent.word.type)?.[tag]);
}

/** Whether two texts are one number, one colour or one word. */
export const isSameValue = (a: string, b: string): boolean => valueIn(a) === valueIn(b);

function valueIn(text: string): string | number {
  if (/^[+-]?(?:\d+\.?\d*|\.\d+)$/.test(text)) return Number(text);
  if (/^#[\da-f]{3}$/i.test(text)) return text.toLowerCase().replace(/\w/g, "$&$&");
  return text.startsWith("#") ? text.toLowerCase() : (COLORS.get(`color.${text}`) ?? text);
}
