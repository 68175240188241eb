// What is written when a tag or an attribute is chosen.

import type { Completion } from "@codemirror/autocomplete";
import { readPart, type Spot } from "@tagcade/model";
import { holdsExpressions, type Inside } from "../text/spots.js";

/** A completion, with the snippet that it writes where that is more than its label. */
export interface Option extends Completion {
  readonly template?: string;
  /** Set if the list is to open again in its first blank. Over a number, nobody wants that. */
  readonly offersMore?: boolean;
}

const field = (number: number): string => `#{${number}}`;

/** In the short form these come with what a first one needs, so that there is at once something to see or to hear. */
const STARTS = new Map([
  ["game", 'tagcade>\n\t<window name="My game" width="640" height="384"/>\n\t#{1}\n</tagcade>'],
  ["bitmap", 'bitmap NAME scale="#{2:4}">\n\t#{3}\n</bitmap>'],
  ["map", 'map gap="#{1:32, 32}">\n\t#{2}\n</map>'],
  ["sound", 'sound name="#{1}"><tune>#{2:C5:1/4 G5:1/2}</tune></sound>#{3}'],
]);

/** Its own attributes that it cannot do without. Of a choice, that is the first. */
function requiredOf(
  { word }: Spot,
  attributes: ReadonlyMap<string, Spot>,
  needed: readonly string[],
): [string, Spot][] {
  return [...attributes].filter(([name, { part, wrapper }]) => {
    if (needed.includes(name)) return true;
    const { isOptional, repeats } = readPart(part);
    const isOtherChoice = word.choices?.some((tags) => tags.indexOf(name) > (word.short?.splits?.isRows ? -1 : 0));
    const isAssigned = name === word.short?.assigns?.attribute;
    return !(isOptional || repeats || wrapper || isOtherChoice || isAssigned) && part.omitted === undefined;
  });
}

/** A new tag comes whole: with the attributes that it needs, and its end. `lead` is its `<`, if that is not typed yet. */
export function tagOption(
  name: string,
  spot: Spot,
  { attributes }: Inside,
  lead: string,
  needed: readonly string[],
): Option {
  const { word, help: info } = spot;
  const label = name;
  const whole =
    spot.form === "tagcade" && STARTS.get(word.type)?.replace(" NAME", needed.length > 0 ? ` name="${field(1)}"` : "");
  if (whole) return { label, info, template: lead + whole };
  const isText = holdsExpressions(spot) && spot.form === "tagcade" && !word.amount;
  const required = isText && word.children && !word.hasText ? [] : requiredOf(spot, attributes, needed);
  const start = [lead + name, ...required.map(([attribute], at) => `${attribute}="${field(at + 1)}"`)].join(" ");
  const inside = field(required.length + 1);
  const first = required[0]?.[1];
  if (word.short?.assigns) {
    const template = `${start} ${inside}/>${field(required.length + 2)}`;
    return { label, info, template, offersMore: !first || !holdsExpressions(first) };
  }
  const holdsTags = Object.entries(word.children ?? {}).some(
    ([tag, part]) => !attributes.has(tag) || readPart(part).repeats,
  );
  const isBlock = word.holds !== undefined || (holdsTags && !word.hasText) || name === "part";
  const isEmpty = !isBlock && !isText && !word.amount && (word.children ?? word.command) !== undefined;
  const rest = isEmpty ? `/>${inside}` : isBlock ? `>\n\t${inside}\n</${name}>` : `>${inside}</${name}>`;
  return { label, info, template: start + rest, offersMore: first !== undefined && !holdsExpressions(first) };
}

export function attributeOption(name: string, info: string, offersMore: boolean): Option {
  return { label: name, info, template: `${name}="${field(1)}"${field(2)}`, offersMore };
}
