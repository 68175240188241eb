import { SAXParser } from "sax";

/** An element as the author wrote it. */
export interface Tag {
  readonly tag: string;
  readonly attributes: readonly [string, string][];
  readonly content: Content[];
}

/** Markup that the game does not see. */
export interface Remark {
  readonly markup: string;
}

/** Entities and CDATA are undone in a text. */
export type Content = Tag | Remark | string;

/** All that a file holds. The loader has found it well-formed, so what it forgave is passed over here. */
export function parseXml(written: string): Content[] {
  // sax passes over an empty comment, so each holds a zero for a while. The loader refuses a file that has one of its own.
  const text = written.replaceAll("<!---->", "<!--\0-->");
  const restored = (piece: string): string => piece.replaceAll("\0", "");
  const parser = new SAXParser(true, {
    unquotedAttributeValues: true,
    strictEntities: true,
    maxBufferLength: Infinity,
  });
  const top: Content[] = [];
  const open: Content[][] = [];
  let content = top;
  let attributes: [string, string][] = [];
  let isSlashed = false;

  const close = (): void => {
    content = open.pop() ?? top;
  };
  const addText = (piece: string): void => void content.push(restored(piece));
  const addRemark = (markup: string): void =>
    void content.push({ markup: outdented(restored(markup), text, parser.startTagPosition - 1) });
  const addWritten = (): void => addRemark(text.slice(parser.startTagPosition - 1, parser.position));

  parser.onattribute = ({ name, value }) => {
    // sax takes the slash of <a x=1/> as part of the value, and leaves the element open.
    isSlashed = text[parser.position - 1] === ">" && value.endsWith("/");
    attributes.push([name, isSlashed ? value.slice(0, -1) : value]);
  };
  parser.onopentag = ({ name }) => {
    const element: Tag = { tag: name, attributes, content: [] };
    content.push(element);
    attributes = [];
    if (isSlashed) parser.tags.pop();
    else {
      open.push(content);
      content = element.content;
    }
    isSlashed = false;
  };
  parser.onclosetag = close;
  parser.ontext = addText;
  parser.oncdata = addText;
  parser.oncomment = (comment) => addRemark(`<!--${comment}-->`);
  parser.onprocessinginstruction = addWritten;
  parser.ondoctype = (doctype) => addRemark(`<!DOCTYPE${doctype}>`);
  parser.onerror = () => void parser.resume();
  parser.write(text).close();
  return top;
}

/** Takes from its later lines the indent of the line on which it starts. */
function outdented(markup: string, text: string, start: number): string {
  if (!markup.includes("\n")) return markup;
  let from = start;
  while (text[from - 1] === " " || text[from - 1] === "\t") from--;
  const width = from === 0 || text[from - 1] === "\n" ? start - from : Infinity;
  const [first, ...later] = markup.split("\n").map((line) => line.trimEnd());
  const least = later.reduce((most, line) => (line === "" ? most : Math.min(most, line.search(/[^ \t]/))), width);
  return [first, ...later.map((line) => line.slice(least))].join("\n");
}

export const isTag = (item: Content): item is Tag => typeof item === "object" && "tag" in item;

export const textOf = (content: readonly Content[]): string =>
  content.filter((item) => typeof item === "string").join("");
