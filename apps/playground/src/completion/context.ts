import type { Element } from "../text/scan.js";
import type { Tag, Tags } from "../text/tags.js";

/** What is being typed. */
export interface Typing {
  readonly kind: "tag" | "end-tag" | "attribute" | "value" | "text";
  /** The tag that takes it. For the name of a tag, that is the one around it. */
  readonly tag: Tag;
  /** For the name of a tag, the element that has it. */
  readonly named?: Element;
  /** The attribute whose name or value it is, if that is whole. */
  readonly attribute?: string | undefined;
  /** The part of a word that is before the cursor. */
  readonly word: string;
  /** Whether the word stands for a key, in `down(`. */
  readonly isKey: boolean;
  /** Whether it is inside a pair of braces. */
  readonly isInHole: boolean;
}

const LONGEST_WORD = 300;

/** Undefined inside a comment or a declaration. */
export function typingAt(tags: Tags, file: string, offset: number): Typing | undefined {
  const found = tags.at(file, offset);
  if (!found) return undefined;
  const { tag, element } = found;
  const before = String(tags.project.files.get(file)).slice(Math.max(0, offset - LONGEST_WORD), offset);
  const [word = ""] = /[\p{L}\p{N}_.#/-]*$/u.exec(before) ?? [];
  const common = { tag, word, isKey: /\bdown\(\s*\w*$/.test(before), isInHole: /\{[^{}"<>]*$/.test(before) };
  const name = word.replace(/.*\//, "");

  if (element.from < offset && (offset < element.openTo || !element.isWhole)) {
    const isInQuotes = tag.parent?.children.some((other) => other.element.attributes.at(-1)?.to === element.from);
    if (offset <= element.from + 1 + element.tag.length)
      return tag.parent && !isInQuotes ? { ...common, kind: "tag", tag: tag.parent, named: element } : undefined;
    const given = element.attributes.findLast(({ at }) => at <= offset);
    if (given && given.from <= offset && offset <= given.to) return { ...common, kind: "value", attribute: given.name };
    const attribute = given && offset <= given.at + given.name.length ? given.name : undefined;
    const isAfterSpace = /\s$/.test(before.slice(0, before.length - name.length));
    return isAfterSpace ? { ...common, word: name, kind: "attribute", attribute } : undefined;
  }
  if (before.endsWith(`</${name}`)) return { ...common, word: name, kind: "end-tag" };
  return element.texts.some(({ from, to }) => from <= offset && offset <= to) ? { ...common, kind: "text" } : undefined;
}
