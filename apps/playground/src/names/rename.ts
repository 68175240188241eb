import { PROPERTIES } from "@tagcade/model";
import { Refusal } from "../errors/refusal.js";
import { type Edit, withEdits } from "../text/edits.js";
import { type Tags, tagsOf } from "../text/tags.js";
import { helpForName } from "./built-in.js";
import { definitionsOf } from "./definitions.js";
import { isSameName, type Kind, type Mention } from "./mention.js";
import { usesOf } from "./uses.js";

const NAME = /^[\p{L}_][\p{L}\p{M}\p{N}_]*(?:(?:\.(?!\d)|-)[\p{L}\p{M}\p{N}_]+)*$/u;
const RESERVED = /^(?:self|other|it|and|or|not|lt|le|gt|ge|window|pointer|area|camera)(?:\.|$)/;

const IN_EXPRESSIONS: readonly Kind[] = ["object", "class", "global", "local", "own variable"];

function mentionsIn(tags: Tags): Mention[] {
  const names = definitionsOf(tags);
  return [...names.all, ...usesOf(tags, names)];
}

/** For each mention, the first that means the same. No rename may change that. */
function meaningsOf(mentions: readonly Mention[]): string {
  const firsts = new Map<unknown, number>();
  const meanings = mentions.map((each, at) => {
    const key = each.kind === "local" ? (each.local ?? each) : `${each.kind} ${each.text}`;
    return firsts.get(key) ?? firsts.set(key, at).get(key);
  });
  return meanings.join();
}

/** Every mention of what is named at an offset, with its definitions first. None if no name stands there. */
export function mentionsAt(tags: Tags, file: string, offset: number): Mention[] {
  const all = mentionsIn(tags);
  const here = all.find((each) => each.file === file && each.from <= offset && offset <= each.to);
  return here ? all.filter((each) => isSameName(each, here)) : [];
}

/** Throws a `Refusal` for a name that is taken, or that would be read as something else. */
export function editsToRename(tags: Tags, mentions: readonly Mention[], name: string): Edit[] {
  const [first] = mentions;
  if (!first || name === first.text) return [];
  const { kind } = first;
  const isRead = IN_EXPRESSIONS.includes(kind);
  if (!NAME.test(name)) throw new Refusal("A name starts with a letter, and goes on with letters, digits and _.");
  if (isRead && name.includes("-")) throw new Refusal("An expression would read the hyphen as a minus. Use _ instead.");
  if (kind === "part" && name.includes(".")) throw new Refusal("A dot parts the steps of a joint's path.");
  const isBuiltIn =
    kind === "own variable"
      ? Object.hasOwn(PROPERTIES, name)
      : (kind === "global" || kind === "local") && helpForName(name) !== "";
  const isAttribute = mentions.some(
    (each) => each.isAttribute && (name === "type" || each.tag.inside?.attributes.has(name)),
  );
  if ((isRead && RESERVED.test(name)) || isBuiltIn || isAttribute)
    throw new Refusal(`"${name}" already means something in Tagcade.`);
  const names = definitionsOf(tags);
  const isTaken =
    kind === "local"
      ? [...names.seenFrom(first.tag), ...names.madeBy(first.tag)].some(({ text }) => text === name)
      : names.has(kind, name);
  if (isTaken) throw new Refusal(`"${name}" is already the name of ${/^[ao]/.test(kind) ? "an" : "a"} ${kind}.`);
  const edits = mentions.map(({ file, from, to }) => ({ file, from, to, insert: name }));
  const renamed = tagsOf(withEdits(tags.project, edits), tags.shown, tags.plugins);
  if (meaningsOf(mentionsIn(renamed)) !== meaningsOf(mentionsIn(tags)))
    throw new Refusal(`As "${name}", it would somewhere be taken for something else, or something else for it.`);
  return edits;
}
