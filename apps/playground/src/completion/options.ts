import { type Completion, snippet, startCompletion } from "@codemirror/autocomplete";
import { COLORS } from "@tagcade/model";
import type { Build } from "../project/load.js";
import type { Typing } from "./context.js";
import { namesFor, namesInExpressions, tagsSeenUnder } from "./names.js";
import { type Declared, declaredAt } from "./schema.js";

const plain = (labels: readonly string[], info = ""): Completion[] =>
  labels.map((label) => ({ label, info, detail: COLORS.get(label) ?? "" }));

const field = (number: number): string => `#{${number}}`;

/** What may be typed next. `after` is the rest of the line. */
export function optionsFor({ kind, path, word, attributes }: Typing, after: string, build?: Build): Completion[] {
  const element = declaredAt(path);
  const tag = path.at(-1) ?? "";
  switch (kind) {
    case "end-tag":
      return tag ? [{ label: tag, apply: after.startsWith(">") ? tag : `${tag}>` }] : [];
    case "tag": {
      const declared = new Map(element?.elements.map((each) => [each.name, each]));
      if (declared.size === 0) return plain(build ? tagsSeenUnder(tag, build) : []);
      const isRenaming = /^[^<]*>/.test(after);
      // Until a letter is typed, they stand in the order that the file must have.
      return [...declared.values()].map((each, at) => ({ ...tagOption(each, isRenaming), boost: word ? 0 : -at }));
    }
    case "attribute":
      return (element?.attributes ?? []).filter(({ name }) => !attributes.includes(name)).map(attributeOption);
    case "value": {
      const name = attributes.at(-1) ?? "";
      const attribute = element?.attributes.find((each) => each.name === name);
      return plain(
        [...(attribute?.words ?? []), ...(build ? namesFor(tag, name, build) : [])],
        attribute?.documentation,
      );
    }
    case "text":
      if (element?.holdsNumber && build?.definition.kind === "game")
        return plain(namesInExpressions(build.definition, word));
      return element ? plain(element.words, element.documentation) : plain(tag === "color" ? [...COLORS.keys()] : []);
  }
}

/** A new tag comes whole: with the attributes that it needs, and its end. */
function tagOption(element: Declared, isRenaming: boolean): Completion {
  const { name, documentation: info, elements, attributes } = element;
  if (isRenaming) return { label: name, info };
  const required = attributes.filter(({ isRequired }) => isRequired);
  const start = [name, ...required.map((each, at) => `${each.name}="${field(at + 1)}"`)].join(" ");
  const inside = field(required.length + 1);
  const isBlock = elements.length > 0 && !element.holdsNumber;
  const rest = element.isEmpty ? `/>${inside}` : isBlock ? `>\n\t${inside}\n</${name}>` : `>${inside}</${name}>`;
  return { label: name, info, apply: thenOffer(start + rest) };
}

function attributeOption({ name, documentation }: Declared): Completion {
  return { label: name, info: documentation, apply: thenOffer(`${name}="${field(1)}"${field(2)}`) };
}

function thenOffer(template: string): NonNullable<Completion["apply"]> {
  return (view, completion, from, to) => {
    snippet(template)(view, completion, from, to);
    if (template.includes('"')) startCompletion(view);
  };
}
