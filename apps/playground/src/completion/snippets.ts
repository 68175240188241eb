// What is written when a tag or an attribute is chosen.

import { type Completion, snippet, startCompletion } from "@codemirror/autocomplete";
import { readPart, type Spot, type Vocabulary } from "@tagcade/model";
import { holdsExpressions } from "./texts.js";

const field = (number: number): string => `#{${number}}`;

/** Its own attributes that it cannot do without. Of a choice, that is the first. */
function requiredOf({ word }: Spot, attributes: ReadonlyMap<string, Spot>): [string, Spot][] {
  return [...attributes].filter(([name, { part, wrapper }]) => {
    const { isOptional, repeats } = readPart(part);
    const isOtherChoice = word.choices?.some((tags) => tags.indexOf(name) > (word.short?.splits?.isRows ? -1 : 0));
    const isAssigned = name === word.short?.assigns?.attribute;
    return !(isOptional || repeats || wrapper || isOtherChoice || isAssigned) && part.omitted === undefined;
  });
}

/** A new tag comes whole: with the attributes that it needs, and its end. */
export function tagOption(name: string, spot: Spot, vocabulary: Vocabulary, lead = ""): Completion {
  const { word, help: info } = spot;
  const label = lead ? `<${name}>` : name;
  const attributes = vocabulary.attributesOf(spot);
  const isText = holdsExpressions(spot) && spot.form === "tagcade" && !word.amount;
  const required = isText && word.children && !word.hasText ? [] : requiredOf(spot, attributes);
  const start = [lead + name, ...required.map(([attribute], at) => `${attribute}="${field(at + 1)}"`)].join(" ");
  const inside = field(required.length + 1);
  if (word.short?.assigns)
    return {
      label,
      info,
      apply: write(
        `${start} ${inside}/>${field(required.length + 2)}`,
        !required[0] || !holdsExpressions(required[0][1]),
      ),
    };
  const holdsTags = Object.entries(word.children ?? {}).some(
    ([tag, part]) => !attributes.has(tag) || readPart(part).repeats,
  );
  const isBlock = word.holds !== undefined || (holdsTags && !word.hasText) || name === "part";
  const isEmpty = !isBlock && !isText && !word.amount && (word.children ?? word.command) !== undefined;
  const rest = isEmpty ? `/>${inside}` : isBlock ? `>\n\t${inside}\n</${name}>` : `>${inside}</${name}>`;
  const first = required[0]?.[1];
  return { label, info, apply: write(start + rest, first !== undefined && !holdsExpressions(first)) };
}

/** Unless it `offers`, its value is most often a number, over which nobody wants a list. */
export function attributeOption(name: string, info: string, offers: boolean): Completion {
  return { label: name, info, apply: write(`${name}="${field(1)}"${field(2)}`, offers) };
}

function write(template: string, thenOffer: boolean): NonNullable<Completion["apply"]> {
  return (view, completion, from, to) => {
    snippet(template)(view, completion, from, to);
    if (thenOffer) startCompletion(view);
  };
}
