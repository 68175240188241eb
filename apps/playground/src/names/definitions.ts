// The names that a project's texts give.

import { isOwner, lineOf, type Piece, piecesIn, type Tag, type Tags, valueNamed } from "../text/tags.js";
import type { Kind, Mention } from "./mention.js";

/** What the `name` of each word makes. */
const NAMED = new Map<string, Kind>([
  ["object", "object"],
  ["group", "object"],
  ["member", "object"],
  ["state", "state"],
  ["sound", "sound"],
  ["sheet", "sheet"],
  ["routine", "routine"],
  ["keys", "key set"],
  ["action", "action"],
  ["actor-action", "action"],
  ["sprite", "look"],
  ["list", "global"],
  ["clip", "clip"],
  ["joint", "part"],
  ["puppet", "part"],
  ["world", "part"],
  ["actor", "part"],
]);

export interface Definitions {
  readonly all: readonly Mention[];
  of(kind: Kind): readonly Mention[];
  has(kind: Kind, name: string): boolean;
  /** The locals that a tag makes. */
  madeBy(tag: Tag): readonly Mention[];
  /** The locals that its values can see, nearest first. */
  seenFrom(tag: Tag): readonly Mention[];
}

/** A name that a tag assigns. Its `holder` is the tag that decides what that means. */
export interface Assigned extends Piece {
  readonly holder: Tag;
  readonly isAttribute?: true;
}

export const wordsIn = (piece: Piece | undefined): Piece[] => (piece ? piecesIn(piece, /\S+/g) : []);

/** A name, without the space around it. */
export const trimmed = (piece: Piece | undefined): Piece[] => (piece ? piecesIn(piece, /\S(?:.*\S)?/gs) : []);

export function assignedBy(tag: Tag): Assigned[] {
  const { file, element, inside, parent } = tag;
  if (tag.type === "variable" && parent)
    return trimmed(valueNamed(tag, "name")).map((name) => ({ ...name, holder: parent }));
  if (!inside?.spot?.word.short?.assigns) return [];
  return element.attributes
    .filter(({ name }) => !inside.attributes.has(name) && name !== "type")
    .map(({ name, at }) => ({ file, from: at, to: at + name.length, text: name, holder: tag, isAttribute: true }));
}

/** What is made by assigning in a tag, if that makes anything. */
export function kindMadeIn(holder: Tag): Kind | undefined {
  if (holder.type === "let") return "local";
  if (holder.inside?.spot?.word.command) return undefined;
  const owner = lineOf(holder).find(isOwner);
  if (!owner) return "global";
  return owner.type === "member" ? undefined : "own variable";
}

function definitionsIn(tag: Tag): Mention[] {
  const { type, inside } = tag;
  const found: Mention[] = [];
  const add = (kind: Kind | undefined, names: readonly Piece[]): void => {
    if (kind) for (const name of names) found.push({ ...name, kind, tag, isDefinition: true });
  };
  const kind = NAMED.get(type) ?? (inside?.spot?.wrapper === "sprite" ? "look" : undefined);
  add(kind, kind ? trimmed(valueNamed(tag, "name")) : []);
  if (isOwner(tag)) add("class", trimmed(valueNamed(tag, "class")));
  if (type === "reach-step") add("clip", trimmed(valueNamed(tag, "clip")));
  if (type === "each" || type === "repeat") add("local", wordsIn(valueNamed(tag, "as")));
  if (type === "routine") add("local", wordsIn(valueNamed(tag, "takes")));
  for (const name of assignedBy(tag)) add(kindMadeIn(name.holder), [name]);
  return found;
}

export function definitionsOf({ all: tags }: Tags): Definitions {
  const all = tags.flatMap(definitionsIn);
  const kinds = new Map<Kind, Mention[]>();
  const names = new Set(all.map(({ kind, text }) => `${kind} ${text}`));
  const locals = new Map<Tag | undefined, Mention[]>();
  for (const each of all) {
    if (!kinds.get(each.kind)?.push(each)) kinds.set(each.kind, [each]);
    const maker = each.tag.type === "variable" ? each.tag.parent : each.tag;
    if (each.kind === "local" && !locals.get(maker)?.push(each)) locals.set(maker, [each]);
  }
  const madeBy = (tag: Tag): Mention[] => locals.get(tag) ?? [];

  // A `<let>` is seen by what follows it, and any other maker by itself and what it holds.
  const seen = new Map<Tag, readonly Mention[]>();
  for (const tag of tags) {
    let visible = seen.get(tag) ?? [];
    if (tag.type !== "let" && locals.has(tag)) visible = [...madeBy(tag), ...visible];
    seen.set(tag, visible);
    const outer = visible;
    for (const child of tag.children) {
      seen.set(child, child.type === "else" ? outer : visible);
      if (child.type === "let") visible = [...madeBy(child), ...visible];
    }
  }

  return {
    all,
    of: (kind) => kinds.get(kind) ?? [],
    has: (kind, name) => names.has(`${kind} ${name}`),
    madeBy,
    seenFrom: (tag) => seen.get(tag) ?? [],
  };
}
