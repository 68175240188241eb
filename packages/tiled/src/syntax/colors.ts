import type { Color } from "@tagcade/model";
import { type Part, quote } from "./part.js";

/** Each from 0 to 255. */
export type Channels = readonly [red: number, green: number, blue: number, alpha: number];

/** Tiled writes alpha first, and passes over a colour that it cannot read. */
export function channelsOf(part: Part, name: string): Channels | undefined {
  if (!part.has(name)) return undefined;
  const digits = /^#?([\da-f]{3}|[\da-f]{6}|[\da-f]{8})$/i.exec(part.text(name).trim())?.[1];
  if (!digits) return void part.warn(`its ${name} is left out, since ${quote(part.text(name))} is no #rrggbb colour`);
  const number = Number.parseInt((digits.length > 3 ? digits : digits.replace(/./g, "$&$&")).padStart(8, "f"), 16);
  return [(number >> 16) & 255, (number >> 8) & 255, number & 255, number >>> 24];
}

export const colorOf = ([red, green, blue]: Channels): Color =>
  `#${[red, green, blue].map((channel) => Math.round(channel).toString(16).padStart(2, "0")).join("")}`;
