// The names that can stand in a place.

import {
  type Clip,
  FIELDS,
  FUNCTIONS,
  type Nameable,
  PROPERTIES,
  QUERIES,
  type Rig,
  SHORT_FIELDS,
} from "@tagcade/model";
import { LOGIC_WORDS } from "../names/built-in.js";
import { bindsObject } from "../names/definitions.js";
import type { Kind, Mention } from "../names/mention.js";
import { attributeOf, isOwner, lineOf, type Tag } from "../text/tags.js";
import type { Typing } from "./context.js";
import type { Knowledge } from "./knowledge.js";

const WRITABLE = SHORT_FIELDS.filter((name) => PROPERTIES[name].isWritable);
const FRAMES = ["window.width", "window.height", "area.width", "area.height", "pointer.x", "pointer.y"];
/** Values under these are worked out while playing, as are those of commands. */
const LIVE = ["draw", "text", "image", "camera"];

const unique = (names: readonly (string | undefined)[]): string[] => [...new Set(names)].flatMap((name) => name ?? []);
const textsOf = (mentions: readonly Mention[]): string[] => unique(mentions.map(({ text }) => text));
const ownerOf = (tag: Tag): Tag | undefined => lineOf(tag).find(isOwner);

const rigsOf = ({ definition }: Knowledge): readonly Rig[] =>
  definition?.kind === "world" ? [definition] : (definition?.rigs ?? []);

/** Those that were written, imported or are to be learnt. */
export const clipsOf = (knowledge: Knowledge): Clip[] => rigsOf(knowledge).flatMap(({ clips = [] }) => clips);

/** The variables, looks or actions that an owner gives, inherits, or has under it. With no owner, they are everyone's. */
function ownedBy(owner: Tag | undefined, kind: Kind, { names }: Knowledge): string[] {
  const line = lineOf(owner);
  const isKin = ({ tag }: Mention): boolean => lineOf(tag).includes(owner as Tag) || line.includes(ownerOf(tag) as Tag);
  return textsOf(owner ? names.of(kind).filter(isKin) : names.of(kind));
}

/** The tag of what a name selects, as seen from a tag. */
const selected = (name: string, from: Tag, { names }: Knowledge): Tag | undefined =>
  name === "self" ? ownerOf(from) : names.named("object", name)?.tag;

/** The names that stand for one object in a place: `self`, `other`, `it`, and what an `<each>` binds. */
function pronounsIn(tag: Tag, { names }: Knowledge): string[] {
  const line = lineOf(tag);
  const isTouch = (each: Tag): boolean => each.type === "collision" && attributeOf(each, "edge") === undefined;
  const bindsIt = (each: Tag): boolean =>
    (each.type === "spawn" && each !== tag) || (each.type === "each" && attributeOf(each, "as") === undefined);
  return [
    ...(line.some((each) => isOwner(each) || ["routine", "part"].includes(each.type)) ? ["self"] : []),
    ...(line.slice(1).some(isTouch) ? ["other"] : []),
    ...(line.some(bindsIt) ? ["it"] : []),
    ...textsOf(names.seenFrom(tag).filter(bindsObject)),
  ];
}

/** What a query, or a command's `object`, may select. */
export const selectionsIn = (tag: Tag, knowledge: Knowledge): string[] =>
  unique([
    ...pronounsIn(tag, knowledge),
    ...textsOf([...knowledge.names.of("object"), ...knowledge.names.of("class")]),
  ]);

/** Locals, globals and `self`'s variables or, once an owner and a dot are typed, that owner's variables and fields. */
function variablesIn({ tag, word }: Typing, fields: readonly string[], knowledge: Knowledge): string[] {
  const { names } = knowledge;
  const pronouns = pronounsIn(tag, knowledge);
  const typed = word.slice(0, Math.max(0, word.lastIndexOf(".")));
  // Any query may bind `it`.
  const isKnown = typed === "it" || pronouns.includes(typed) || names.has("object", typed);
  const owner = isKnown ? typed : pronouns.includes("self") && "self";
  const parts = owner ? [...ownedBy(selected(owner, tag, knowledge), "own variable", knowledge), ...fields] : [];
  const locals = names.seenFrom(tag).filter((each) => !bindsObject(each));
  return [...textsOf([...locals, ...names.of("global")]), ...parts.map((part) => `${owner}.${part}`)];
}

/** The names that the project has given to things of one kind. */
export function namesFor(kind: Nameable, typing: Typing, knowledge: Knowledge): string[] {
  const { names, marks } = knowledge;
  const { tag } = typing;
  const acting = selected(attributeOf(tag, "object") ?? "self", tag, knowledge);
  switch (kind) {
    case "joint":
    case "puppet": {
      const imported = rigsOf(knowledge).flatMap(({ parts }) => parts.filter((part) => part.kind === kind));
      return unique([
        ...textsOf(names.of("part").filter((each) => each.tag.type === kind)),
        ...imported.filter((part) => "rotation" in part || kind === "puppet").map(({ name }) => name),
      ]);
    }
    case "clip":
      return unique([...textsOf(names.of(kind)), ...clipsOf(knowledge).map(({ name }) => name)]);
    case "kind":
    case "layer":
    case "tag":
      return [...(marks?.[kind] ?? [])];
    case "look":
    case "action":
    case "own variable":
      return ownedBy(
        tag.type === "collision" ? ownerOf(tag) : tag.type === "tell" ? undefined : acting,
        kind,
        knowledge,
      );
    case "variable":
      return ["object", "class"].some((name) => attributeOf(tag, name) !== undefined)
        ? ownedBy(acting, "own variable", knowledge)
        : textsOf(names.of("global"));
    case "target":
      return namesToAssign(typing, knowledge);
    default:
      return textsOf(names.of(kind));
  }
}

export function namesInExpressions(typing: Typing, knowledge: Knowledge): string[] {
  const { tag, word, attribute } = typing;
  const isShort = tag.inside?.spot?.form === "tagcade";
  const fields = !word.includes(".") ? [] : isShort ? SHORT_FIELDS : FIELDS;
  const names = [
    ...variablesIn(typing, fields, knowledge),
    ...pronounsIn(tag, knowledge),
    ...textsOf(knowledge.names.of("object")),
    ...FRAMES,
    ...Object.keys(FUNCTIONS),
  ];
  if (!isShort) return unique(names);
  const isLive =
    attribute === "if" ||
    lineOf(tag).some(({ type, inside }) => inside?.spot?.word.holds || [...LIVE, "part"].includes(type));
  const owner = knowledge.names.of("object").find(({ text }) => word.startsWith(`${text}.`));
  const isLevel = owner?.tag.children.some(({ type }) => type === "map");
  return unique([
    ...names,
    ...(isLevel ? [`${owner?.text}.map`, `${owner?.text}.maps`] : []),
    ...(isLive ? selectionsIn(tag, knowledge) : []),
    ...[...LOGIC_WORDS.keys()].filter(
      (name) => isLive || name === "length" || !(Object.hasOwn(QUERIES, name) || name === "it"),
    ),
  ]);
}

/** What a command may change. */
export function namesToAssign(typing: Typing, knowledge: Knowledge): string[] {
  const others = pronounsIn(typing.tag, knowledge).filter((name) => name !== "self");
  const ofOthers = others.flatMap((name) => variablesIn({ ...typing, word: `${name}.` }, WRITABLE, knowledge));
  return unique([...variablesIn(typing, WRITABLE, knowledge), ...ofOthers]);
}

/** What may be an attribute of a `<spawn>`. */
export const namesToSpawnWith = (typing: Typing, knowledge: Knowledge): string[] =>
  unique([...WRITABLE, ...namesFor("own variable", typing, knowledge)]);

/** The tags that stand under one of this name somewhere in the project. */
export const tagsSeenUnder = ({ tag, named }: Typing, { tags }: Knowledge): string[] =>
  unique(
    tags.all.flatMap(({ parent, element }) =>
      parent?.element.tag === tag.element.tag && element !== named && element.isWhole ? element.tag : [],
    ),
  );
