import { PROPERTIES } from "@tagcade/model";
import { Refusal } from "../errors/refusal.js";
import type { Edit } from "../text/edits.js";
import type { Tags } from "../text/tags.js";
import { helpForName } from "./built-in.js";
import { definitionsOf } from "./definitions.js";
import { isSameName, type Kind, type Mention } from "./mention.js";
import { usesOf } from "./uses.js";

const NAME = /^[\p{L}_][\p{L}\p{M}\p{N}_]*(?:[.-][\p{L}\p{M}\p{N}_]+)*$/u;
const RESERVED = /^(?:self|other|it|and|or|not|lt|le|gt|ge|window|pointer|area|camera)(?:\.|$)/;

/** For the kinds that expressions read, those whose names a new one could hide, or be hidden by. */
const RIVALS: Partial<Record<Kind, readonly Kind[]>> = {
  object: ["class"],
  class: ["object"],
  global: ["local"],
  local: ["global", "object", "class"],
  "own variable": [],
};

/** Every mention of what is named at an offset, with its definitions first. None if no name stands there. */
export function mentionsAt(tags: Tags, file: string, offset: number): Mention[] {
  const names = definitionsOf(tags);
  const all = [...names.all, ...usesOf(tags, names)];
  const here = all.find((each) => each.file === file && each.from <= offset && offset <= each.to);
  return here ? all.filter((each) => isSameName(each, here)) : [];
}

/** Throws a `Refusal` for a name that is taken, or that would be read as something else. */
export function editsToRename(tags: Tags, mentions: readonly Mention[], name: string): Edit[] {
  const [first] = mentions;
  if (!first || name === first.text) return [];
  const { kind } = first;
  const rivals = RIVALS[kind];
  if (!NAME.test(name)) throw new Refusal("A name starts with a letter, and goes on with letters, digits and _.");
  if (rivals && name.includes("-")) throw new Refusal("An expression would read the hyphen as a minus. Use _ instead.");
  if (kind === "part" && name.includes(".")) throw new Refusal("A dot parts the steps of a joint's path.");
  const isBuiltIn =
    kind === "own variable"
      ? Object.hasOwn(PROPERTIES, name)
      : (kind === "global" || kind === "local") && helpForName(name) !== "";
  const isAttribute = mentions.some(
    (each) => each.isAttribute && (name === "type" || each.tag.inside?.attributes.has(name)),
  );
  if ((rivals && RESERVED.test(name)) || isBuiltIn || isAttribute)
    throw new Refusal(`"${name}" already means something in Tagcade.`);
  const names = definitionsOf(tags);
  const isInReach = ({ tag }: Mention): boolean =>
    [...names.seenFrom(tag), ...names.madeBy(tag)].some(({ text }) => text === name);
  const taken = [kind, ...(rivals ?? [])].find((each) =>
    each === "local" ? mentions.some(isInReach) : names.has(each, name),
  );
  if (taken) throw new Refusal(`"${name}" is already the name of ${/^[ao]/.test(taken) ? "an" : "a"} ${taken}.`);
  return mentions.map(({ file, from, to }) => ({ file, from, to, insert: name }));
}
