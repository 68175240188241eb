// Where a project's texts use the names that they give.

import type { Nameable } from "@tagcade/model";
import { holdsExpressions } from "../text/spots.js";
import { attributeOf, type Piece, piecesIn, type Tag, type Tags, type Value, valuesOf } from "../text/tags.js";
import { type Assigned, assignedBy, type Definitions, kindMadeIn, trimmed, wordsIn } from "./definitions.js";
import { PRONOUNS, usesInExpression } from "./in-expressions.js";
import type { Kind, Mention } from "./mention.js";

const PLAIN: readonly string[] = [
  "state",
  "sound",
  "sheet",
  "routine",
  "action",
  "look",
  "clip",
  "class",
  "own variable",
];
const HOLE = /\{\{|\{[^{}]*\}/g;

/** What a value names. A list such as `shows` names what its items do. */
export function namedBy({ spot }: Pick<Value, "spot">): Nameable | undefined {
  return spot?.word.type === "shows" ? "object" : spot?.part.names;
}

export function usesOf({ all }: Tags, names: Definitions): Mention[] {
  const defined = new Set(names.all.map(({ file, from }) => `${from} ${file}`));
  return all
    .flatMap((tag) => [
      ...assignedBy(tag).flatMap((name) => usesInAssigned(name, tag, names)),
      ...valuesOf(tag).flatMap((value) => usesInValue(value, tag, names)),
    ])
    .filter(({ file, from }) => !defined.has(`${from} ${file}`));
}

function usesInAssigned(name: Assigned, tag: Tag, names: Definitions): Mention[] {
  const { holder, isAttribute } = name;
  if (kindMadeIn(holder)) return [];
  if (holder.type === "call") {
    const routine = names.named("routine", attributeOf(holder, "routine") ?? "");
    const local = routine && names.madeBy(routine.tag).find(({ text }) => text === name.text);
    return local ? [{ ...name, kind: "local", tag, local }] : [];
  }
  if (holder.type === "spawn" || !holder.inside?.spot?.word.command) return known("own variable", [name], tag, names);
  return usesInExpression(name, tag, names).map((use) => ({ ...use, ...(isAttribute && { isAttribute }) }));
}

const known = (kind: Kind, pieces: readonly Piece[], tag: Tag, names: Definitions): Mention[] =>
  pieces.flatMap((piece) => (names.has(kind, piece.text) ? { ...piece, kind, tag } : []));

function usesInValue(value: Value, tag: Tag, names: Definitions): Mention[] {
  const { spot } = value;
  const kind = namedBy(value);
  if (!spot) return tag.inside?.spot?.word.short?.assigns ? usesInExpression(value, tag, names) : [];
  if (kind && PLAIN.includes(kind)) return known(kind as Kind, trimmed(value), tag, names);
  if (kind === "key set") return known(kind, wordsIn(value), tag, names);
  if (kind === "joint" || kind === "puppet") return known("part", piecesIn(value, /[^\s.]+/g), tag, names);
  if (kind === "object") {
    if (value.text.includes("[")) return usesInExpression(value, tag, names, true);
    return (spot.word.type === "shows" ? wordsIn : trimmed)(value).flatMap((each) => selectorIn(each, tag, names));
  }
  if (kind === "variable") {
    const isOwn = ["object", "class"].some((name) => attributeOf(tag, name) !== undefined);
    return known(isOwn ? "own variable" : "global", trimmed(value), tag, names);
  }
  if (kind === "target" || holdsExpressions(spot)) return usesInExpression(value, tag, names);
  const hasHoles = spot.word.type === "content" && spot.form === "tagcade" && value.name === "content";
  return hasHoles ? piecesIn(value, HOLE).flatMap((hole) => usesInExpression(hole, tag, names)) : [];
}

/** An object's name, which need not be one that an expression could read. Numbers or, in a `<tell>`, a path may follow it. */
function selectorIn(piece: Piece, tag: Tag, names: Definitions): Mention[] {
  const { text, from } = piece;
  for (let end = text.length; end > 0; end = text.lastIndexOf(".", end - 1)) {
    const owner = { ...piece, to: from + end, text: text.slice(0, end) };
    const local = names.localAt(tag, owner.text, true);
    const uses: Mention[] = local ? [{ ...owner, kind: "local", tag, local }] : known("object", [owner], tag, names);
    if (uses.length === 0 && !PRONOUNS.includes(owner.text)) continue;
    const steps = piecesIn({ ...piece, from: from + end, text: text.slice(end) }, /[^.]+/g);
    return [...uses, ...(tag.type === "tell" ? known("part", steps, tag, names) : [])];
  }
  return known("class", [piece], tag, names);
}
