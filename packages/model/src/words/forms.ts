import type { Form } from "./spelling.js";
import type { Word, WordPart, WordParts } from "./word.js";

/** Some declarations as a form has them. Only a `<tagcade>` has what `needsShort`, and only it has no order. */
export function wordsIn(form: Form, words: readonly Word[]): Word[] {
  if (form === "tagcade") return words.map(shortened);
  return words.filter(isOld).map((word) => {
    const children = word.children && keepOld(word.children);
    return {
      ...word,
      attributes: word.attributes && keepOld(word.attributes),
      children,
      choices: word.choices
        ?.map((choice) => choice.filter((tag) => children?.[tag]))
        .filter((choice) => choice.length > 1),
      short: undefined,
    };
  });
}

const isOld = ({ needsShort }: Word | WordPart): boolean => !needsShort;

const keepOld = (parts: WordParts): WordParts =>
  Object.fromEntries(Object.entries(parts).filter(([, part]) => isOld(part)));

function shortened(word: Word): Word {
  const shorten = (parts: WordParts | undefined): WordParts | undefined =>
    parts &&
    Object.fromEntries(
      Object.entries(parts).map(([name, part]) => [name, { ...part, type: part.shortType ?? part.type }]),
    );
  return {
    ...word,
    attributes: shorten(word.attributes),
    children: shorten(word.children),
    form: word.shortForm ?? word.form,
    advice: word.shortAdvice ?? word.advice,
    command: word.command && { ...word.command, places: word.command.shortPlaces ?? word.command.places },
    isUnordered: true,
    order: undefined,
  };
}

/** The attribute that any command takes under `<tagcade>`. It stands for an `<if test>` around the command. */
export const GUARD: WordPart = { type: "expression?", help: "It does nothing while this is false." };
