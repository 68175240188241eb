// The names that a project's texts give.

import { groupBy } from "../text/group-by.js";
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
  /** The first that gives a name. */
  named(kind: Kind, name: string): Mention | undefined;
  has(kind: Kind, name: string): boolean;
  /** The locals that a tag makes. */
  madeBy(tag: Tag): readonly Mention[];
  /** The locals that its values can see, nearest first. */
  seenFrom(tag: Tag): readonly Mention[];
  /** The nearest of those that has a name, and that stands for an object or does not. */
  localAt(tag: Tag, name: string, isObject: boolean): Mention | undefined;
}

/** The locals that one tag has made, and those that it could see. */
interface Scope {
  readonly made: readonly Mention[];
  readonly outer: Scope | undefined;
}

export const bindsObject = ({ tag }: Mention): boolean => tag.type === "each";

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
  const kinds = groupBy(all, ({ kind }) => kind);
  const names = groupBy(all, ({ kind, text }) => `${kind} ${text}`);
  const locals = groupBy(kinds.get("local") ?? [], ({ tag }) => (tag.type === "variable" ? tag.parent : tag));
  const madeBy = (tag: Tag): Mention[] => locals.get(tag) ?? [];

  // A `<let>` is seen by what follows it, and any other maker by itself and what it holds.
  const scopes = new Map<Tag, Scope | undefined>();
  for (const tag of tags) {
    const around = scopes.get(tag);
    const own = tag.type !== "let" && locals.has(tag) ? { made: madeBy(tag), outer: around } : around;
    let scope = own;
    scopes.set(tag, own);
    for (const child of tag.children) {
      scopes.set(child, child.type === "else" ? own : scope);
      if (child.type === "let") scope = { made: madeBy(child), outer: scope };
    }
  }

  function* visibleFrom(tag: Tag): Generator<Mention> {
    for (let scope = scopes.get(tag); scope; scope = scope.outer) yield* scope.made;
  }

  return {
    all,
    of: (kind) => kinds.get(kind) ?? [],
    named: (kind, name) => names.get(`${kind} ${name}`)?.[0],
    has: (kind, name) => names.has(`${kind} ${name}`),
    madeBy,
    seenFrom: (tag) => [...visibleFrom(tag)],
    localAt(tag, name, isObject) {
      for (const local of names.has(`local ${name}`) ? visibleFrom(tag) : [])
        if (local.text === name && bindsObject(local) === isObject) return local;
      return undefined;
    },
  };
}
