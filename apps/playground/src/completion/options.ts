import { COLORS, type Spot } from "@tagcade/model";
import { helpForName } from "../names/built-in.js";
import { holdsExpressions, holdsPath } from "../text/spots.js";
import { attributeOf, isOwner, lineOf } from "../text/tags.js";
import type { Typing } from "./context.js";
import { fits, givenIn, neededBy } from "./fitting.js";
import type { Knowledge } from "./knowledge.js";
import { namesFor, namesToAssign, namesToSpawnWith, tagsSeenUnder } from "./names.js";
import { attributeOption, type Option, tagOption } from "./snippets.js";
import { colourOptions, expressionOptions, wordOptions } from "./texts.js";

/** What may be typed next. */
export interface Offer {
  /** The start of the word that a choice replaces. */
  readonly word: string;
  /** Matches the rest of that word, after the cursor. */
  readonly rest: RegExp;
  readonly options: Option[];
}

const WORD = /^[\p{L}\p{N}_.#-]*/u;
const NAME = /^[\p{L}\p{N}_.]*/u;
const PATH = /^[^"'<>\n]*/;

/** `isAsked` says that the list did not open by itself. */
export function offerFor(typing: Typing, isAsked: boolean, knowledge: Knowledge): Offer {
  const { kind, tag, word, attribute = "" } = typing;
  const { inside, element } = tag;
  const offer = (options: Option[], rest = WORD): Offer => ({ word, rest, options });
  if (kind === "end-tag")
    return offer(element.tag ? [{ label: element.tag, template: `${element.tag}>` }] : [], /^[\w-]*>?/);
  if (kind === "tag" || (kind === "text" && holdsOnlyTags(inside?.spot, !tag.parent)))
    return offer(tagOptions(typing, knowledge));
  if (kind === "attribute") return offer(attributeOptions(typing, knowledge));

  const given = inside?.attributes.get(attribute);
  const isAssigned = kind === "value" && !given && inside?.spot?.word.short?.assigns !== undefined;
  const spot = kind === "text" || isAssigned ? inside?.spot : given;
  if (!spot) return offer(kind === "text" && element.tag === "color" ? colourOptions([...COLORS.keys()]) : []);
  const isHole = typing.isInHole && spot.word.type === "content" && spot.form === "tagcade";
  if (!isAssigned && !isHole && !holdsExpressions(spot))
    return offer(wordOptions(spot, typing, knowledge), holdsPath(spot) ? PATH : WORD);
  // In an expression a hyphen is a minus, and nobody wants a list over a number.
  const name = word.replace(/.*[-/]/, "");
  const isWanted = /^\p{L}/u.test(name) || (isAsked && name === "");
  return {
    word: name,
    rest: NAME,
    options: isWanted ? expressionOptions(spot, { ...typing, word: name }, knowledge) : [],
  };
}

/** There a word can only be the start of a tag whose `<` was not typed. */
function holdsOnlyTags(spot: Spot | undefined, isDocument: boolean): boolean {
  if (!spot) return isDocument;
  const { children, holds, hasText, includes, short } = spot.word;
  return (children ?? holds) !== undefined && !hasText && !includes && !short?.splits && !holdsExpressions(spot);
}

function tagOptions(typing: Typing, knowledge: Knowledge): Option[] {
  const { kind, tag, word, named } = typing;
  const { inside } = tag;
  const given = givenIn(typing);
  const isRenaming = named !== undefined && (named.isWhole || named.attributes.length > 0);
  const options = [...(inside?.children ?? [])].flatMap(([name, spot], at): Option | [] => {
    const own = fits(name, spot, typing, given) && inside?.enter(name);
    if (!own) return [];
    // A `<game>` must keep the order of the declaration. Elsewhere, what has a shorter spelling comes last.
    const isLonger =
      spot.form !== "game" && (inside?.attributes.has(name) || (spot.word.short?.wrapper && !spot.word.short.assigns));
    const boost = spot.form === "game" || !tag.parent ? (word ? 0 : -at) : isLonger ? -1 : 0;
    return {
      ...(isRenaming
        ? { label: name, info: spot.help }
        : tagOption(name, spot, own, kind === "tag" ? "" : "<", neededBy(spot, typing))),
      boost,
    };
  });
  // A property may have any tag, and a plug-in's builder declares none.
  const isOpen = kind === "tag" && (!inside || inside.spot?.word.properties);
  const seen = isOpen ? tagsSeenUnder(typing, knowledge).filter((name) => !inside?.children.has(name)) : [];
  return [...options, ...seen.map((label) => ({ label }))];
}

function attributeOptions(typing: Typing, knowledge: Knowledge): Option[] {
  const given = givenIn(typing);
  const declared = [...(typing.tag.inside?.attributes ?? [])]
    .filter(([name, spot]) => fits(name, spot, typing, given))
    .map(([name, spot]) => attributeOption(name, spot.help, !holdsExpressions(spot)));
  const assigned = assignedIn(typing, knowledge)
    .filter((name) => !given.has(name))
    .map((name) => attributeOption(name, helpForName(name), false));
  // One that has its value only changes its name.
  return [...declared, ...assigned].map(({ label, info = "", ...more }) => ({
    label,
    info,
    ...(!typing.attribute && more),
  }));
}

/** A `<let>`, a `<kept>` and a `<variables>` give new names, except in a member. */
function assignedIn(typing: Typing, knowledge: Knowledge): readonly string[] {
  const { tag } = typing;
  const { names } = knowledge;
  const word = tag.inside?.spot?.word;
  if (!word?.short?.assigns || tag.type === "let") return [];
  if (tag.type === "call") {
    const routine = names.named("routine", attributeOf(tag, "routine") ?? "");
    return routine ? names.madeBy(routine.tag).map(({ text }) => text) : [];
  }
  if (tag.type === "spawn") return namesToSpawnWith(typing, knowledge);
  if (word.command) return namesToAssign(typing, knowledge);
  return lineOf(tag).find(isOwner)?.type === "member" ? namesFor("own variable", typing, knowledge) : [];
}
