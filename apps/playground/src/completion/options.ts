import { type Completion, snippet, startCompletion } from "@codemirror/autocomplete";
import { COLORS, FUNCTIONS, PROPERTIES, readPart, type Spot } from "@tagcade/model";
import type { Build } from "../project/load.js";
import type { Typing } from "./context.js";
import { namesFor, namesInExpressions, tagsSeenUnder } from "./names.js";
import { insideOf, wordsOf } from "./spots.js";

const plain = (labels: readonly string[], info = ""): Completion[] =>
  labels.map((label) => ({ label, info, detail: COLORS.get(label) ?? "" }));

const field = (number: number): string => `#{${number}}`;

/** What may be typed next. `after` is the rest of the line. */
export function optionsFor({ kind, path, word, attributes }: Typing, after: string, build?: Build): Completion[] {
  const { spot, children, attributes: declared } = insideOf(path, build) ?? {};
  const tag = path.at(-1) ?? "";
  switch (kind) {
    case "end-tag":
      return tag ? [{ label: tag, apply: after.startsWith(">") ? tag : `${tag}>` }] : [];
    case "tag": {
      const isRenaming = /^[^<]*>/.test(after);
      // A property may have any tag, and a plug-in's builder declares none.
      const seen = build && (!spot || spot.word.properties) ? tagsSeenUnder(tag, build) : [];
      return [
        // Until a letter is typed, they stand in the order that the file must have.
        ...[...(children ?? [])].map(([name, each], at) => ({
          ...tagOption(name, each, isRenaming),
          boost: word ? 0 : -at,
        })),
        ...plain(seen.filter((name) => !children?.has(name))),
      ];
    }
    case "attribute":
      return [...(declared ?? [])].filter(([name]) => !attributes.includes(name)).map(attributeOption);
    case "value":
      return textOptions(declared?.get(attributes.at(-1) ?? ""), word, build);
    case "text":
      return spot || tag !== "color" ? textOptions(spot, word, build) : plain([...COLORS.keys()]);
  }
}

function textOptions(spot: Spot | undefined, word: string, build: Build | undefined): Completion[] {
  if (!spot) return [];
  if (spot.word.amount && build?.definition.kind === "game")
    return namesInExpressions(build.definition, word).map((label) => ({ label, info: helpForName(label) }));
  const { names } = spot.part;
  return plain([...wordsOf(spot), ...(names && build ? namesFor(names, build) : [])], spot.help);
}

function helpForName(name: string): string {
  const property = Object.entries(PROPERTIES).find(
    ([each]) => name.endsWith(`.${each}`) && !/^(window|area|pointer)\./.test(name),
  );
  return (property ?? Object.entries(FUNCTIONS).find(([each]) => each === name))?.[1].help ?? "";
}

/** A new tag comes whole: with the attributes that it needs, and its end. */
function tagOption(name: string, { word, help: info }: Spot, isRenaming: boolean): Completion {
  if (isRenaming) return { label: name, info };
  const required = Object.entries(word.attributes ?? {}).filter(([, part]) => !readPart(part).isOptional);
  const start = [name, ...required.map(([attribute], at) => `${attribute}="${field(at + 1)}"`)].join(" ");
  const inside = field(required.length + 1);
  const isBlock = word.holds !== undefined || Object.keys(word.children ?? {}).length > 0;
  const isEmpty = !isBlock && !word.amount && (word.children ?? word.command) !== undefined;
  const rest = isEmpty ? `/>${inside}` : isBlock ? `>\n\t${inside}\n</${name}>` : `>${inside}</${name}>`;
  return { label: name, info, apply: thenOffer(start + rest) };
}

function attributeOption([name, { help }]: [string, Spot]): Completion {
  return { label: name, info: help, apply: thenOffer(`${name}="${field(1)}"${field(2)}`) };
}

function thenOffer(template: string): NonNullable<Completion["apply"]> {
  return (view, completion, from, to) => {
    snippet(template)(view, completion, from, to);
    if (template.includes('"')) startCompletion(view);
  };
}
