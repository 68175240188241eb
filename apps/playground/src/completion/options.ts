import type { Completion } from "@codemirror/autocomplete";
import { COLORS, type Vocabulary, type Word } from "@tagcade/model";
import type { Build } from "../project/load.js";
import type { Typing } from "./context.js";
import { helpForName } from "./help.js";
import { namesFor, namesToAssign, namesToSpawnWith, tagsSeenUnder } from "./names.js";
import { attributeOption, tagOption } from "./snippets.js";
import { type Inside, insideOf, vocabularyOf } from "./spots.js";
import { colourOptions, expressionOptions, holdsExpressions, wordOptions } from "./texts.js";

/** What may be typed next, in place of the word before the cursor. */
export interface Offer {
  readonly word: string;
  readonly options: Completion[];
}

/** `after` is the rest of the line, and `isAsked` says that the list did not open by itself. */
export function offerFor(typing: Typing, after: string, isAsked: boolean, build?: Build): Offer {
  const { kind, path, word, attributes } = typing;
  const vocabulary = vocabularyOf(build);
  const inside = insideOf(path, vocabulary);
  const tag = path.at(-1) ?? "";
  const offer = (options: Completion[]): Offer => ({ word, options });
  if (kind === "end-tag") return offer(tag ? [{ label: tag, apply: after.startsWith(">") ? tag : `${tag}>` }] : []);
  if (kind === "tag" || path.length === 0) return offer(tagOptions(typing, inside, after, vocabulary, build));
  if (kind === "attribute") return offer(attributeOptions(typing, inside, build));

  const given = inside?.attributes.get(attributes.at(-1) ?? "");
  const isAssigned = kind === "value" && !given && inside?.spot?.word.short?.assigns !== undefined;
  const spot = kind === "text" || isAssigned ? inside?.spot : given;
  if (!spot) return offer(kind === "text" && tag === "color" ? colourOptions([...COLORS.keys()]) : []);
  if (!isAssigned && !holdsExpressions(spot)) return offer(wordOptions(spot, typing, vocabulary, build));
  // In an expression a hyphen is a minus, and nobody wants a list over a number.
  const name = word.replace(/.*-/, "");
  const isWanted = /^\p{L}/u.test(name) || (isAsked && name === "");
  return { word: name, options: isWanted ? expressionOptions(spot, { ...typing, word: name }, build) : [] };
}

function tagOptions(
  { kind, path, word }: Typing,
  inside: Inside | undefined,
  after: string,
  vocabulary: Vocabulary,
  build: Build | undefined,
): Completion[] {
  const { spot, children } = inside ?? {};
  const isRenaming = kind === "tag" && /^[^<]*>/.test(after);
  // A property may have any tag, and a plug-in's builder declares none.
  const seen = build && (!spot || spot.word.properties) ? tagsSeenUnder(path.at(-1) ?? "", build) : [];
  return [
    // Until a letter is typed, they stand in the order of their declaration, which a `<game>` must have.
    ...[...(children ?? [])].map(([name, each], at) => ({
      ...(isRenaming ? { label: name, info: each.help } : tagOption(name, each, vocabulary, kind === "tag" ? "" : "<")),
      boost: word ? 0 : -at,
    })),
    ...seen.filter((name) => !children?.has(name)).map((label) => ({ label })),
  ];
}

function attributeOptions(typing: Typing, inside: Inside | undefined, build?: Build): Completion[] {
  const declared = [...(inside?.attributes ?? [])].map(([name, spot]) =>
    attributeOption(name, spot.help, !holdsExpressions(spot)),
  );
  const word = inside?.spot?.word;
  const names = word?.short?.assigns && build ? assignedIn(typing, word, build) : [];
  const assigned = names.map((name) => attributeOption(name, helpForName(name), false));
  return [...declared, ...assigned].filter(({ label }) => !typing.attributes.includes(label));
}

/** A `<let>`, a `<kept>` and a `<variables>` give new names, except in a member. */
function assignedIn({ path, word, scope, routine }: Typing, { type, command }: Word, build: Build): readonly string[] {
  const { definition: game } = build;
  if (game.kind !== "game" || type === "let") return [];
  if (type === "call") return game.routines?.find(({ name }) => name === routine)?.takes ?? [];
  if (type === "spawn") return namesToSpawnWith(game);
  if (command) return namesToAssign(game, word, scope);
  return path.at(-2) === "member" ? namesFor("own variable", build) : [];
}
