// Decides which element each comment is about.

import { COMMENTS, type Comment, createElement, type Element } from "./element.js";
import { type Content, isTag, type Tag } from "./parse.js";

/** The children of an element. */
export interface Siblings {
  readonly children: Element[];
  /** The comments on the line of the opening tag, which are about the parent. */
  readonly opening: readonly Comment[];
}

/**
 * A comment belongs to the element whose line it ends, or else to the next. `readTag` makes each child, and `readWord`,
 * if it is given, one of each word of the text or, with `isByLine`, of each line.
 */
export function readSiblings(
  content: readonly Content[],
  readTag: (tag: Tag) => Element,
  readWord?: (word: string) => Element,
  isByLine = false,
): Siblings {
  const children: Element[] = [];
  const opening: Comment[] = [];
  let waiting: { markup: string; isApart: boolean }[] = [];
  let isSpaced = false;
  /** The line breaks since the last element or comment. */
  let breaks = 0;
  /** A comment may stand in the middle of it. */
  let word = "";

  function advance(): void {
    const last = waiting.at(-1);
    if (last) last.isApart = breaks > 1;
    else isSpaced = breaks > 1;
    breaks = 0;
  }

  function add(child: Element): void {
    advance();
    if (waiting.length > 0) child.before = [...waiting, ...child.before];
    child.isSpaced = isSpaced;
    waiting = [];
    children.push(child);
  }

  function endWord(): void {
    if (word !== "" && readWord) add(readWord(word.replace(/(?<![ \t])[ \t]+$/, "")));
    word = "";
  }

  function addText(text: string): void {
    for (const [piece] of text.matchAll(isByLine ? /\n|[ \t]+|[^ \t\n]+/g : /\n|[^\S\n]+|\S+/g)) {
      if (isByLine ? (word === "" ? /[^ \t\n]/ : /[^\n]/).test(piece) : /\S/.test(piece)) word += piece;
      else endWord();
      if (piece === "\n") breaks++;
    }
  }

  let trailing: Comment[] = opening;
  for (const item of content) {
    if (typeof item !== "string" && /[ \t]/.test(word.slice(-1))) endWord();
    if (typeof item === "string") addText(item);
    else if (isTag(item)) {
      endWord();
      add(readTag(item));
    } else if (breaks === 0 && waiting.length === 0 && word === "") {
      const last = children.at(-1);
      if (last && last.after !== trailing) last.after = trailing = [...last.after];
      trailing.push({ markup: item.markup, isApart: false });
    } else {
      advance();
      waiting.push({ markup: item.markup, isApart: false });
    }
  }
  endWord();
  breaks = 0;
  if (waiting.length > 0) add(createElement(COMMENTS));
  return { children, opening };
}
