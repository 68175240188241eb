// A project's texts as they are now, as one tree: each part stands in its include's place, and each tag knows its word.

import type { Plugin, Spot } from "@tagcade/model";
import { fileNamed, isGameRoot, type Project, rootTagOf } from "../project/project.js";
import { type Element, type Span, scan } from "./scan.js";
import { documentOf, type Inside } from "./spots.js";

/** A stretch of one file. */
export interface Piece extends Span {
  readonly file: string;
  readonly text: string;
  readonly isCdata?: true;
}

export interface Tag {
  readonly file: string;
  /** The whole text of that file. */
  readonly source: string;
  readonly element: Element;
  readonly parent: Tag | undefined;
  readonly children: Tag[];
  /** Its text, with that of the parts that it includes. None is blank. */
  readonly pieces: Piece[];
  /** Undefined if no declaration lets it stand there. */
  readonly inside: Inside | undefined;
  /** The type of its word, or else "". */
  readonly type: string;
}

export interface Tags {
  readonly project: Project;
  /** Each comes before those that it holds. */
  readonly all: readonly Tag[];
  /** The innermost tag around an offset. Right in a part, that is its host, and outside the root it is the file's document. */
  at(file: string, offset: number): { readonly tag: Tag; readonly element: Element } | undefined;
}

/** An attribute's value, or an element's text. */
export interface Value extends Piece {
  /** The attribute, or else the tag. */
  readonly name: string;
  readonly spot: Spot | undefined;
}

let scanned = new Map<string, Element>();

/** Other games than the one that `shown` is part of are left out, and so are parts that it does not include. */
export function tagsOf(project: Project, shown: string, plugins: readonly Plugin[]): Tags {
  const textOf = (file: string): string => {
    const content = project.files.get(file);
    return typeof content === "string" ? content : "";
  };
  const [before, all] = [scanned, [] as Tag[]];
  const documents = new Map<string, Element>();
  const tags = new Map<Element, Tag>();
  scanned = new Map();

  function open(file: string): Element {
    const document = before.get(textOf(file)) ?? scan(textOf(file));
    // Two files of one text must not share their elements.
    before.delete(textOf(file));
    scanned.set(textOf(file), document);
    documents.set(file, document);
    return document;
  }

  function make(file: string, element: Element, parent: Tag | undefined, inside: Inside | undefined): Tag {
    const type = inside?.spot?.word.type ?? "";
    const tag = { file, source: textOf(file), element, parent, children: [], pieces: [], inside, type };
    all.push(tag);
    parent?.children.push(tag);
    fill(tag, file, element);
    return tag;
  }

  function fill(host: Tag, file: string, element: Element): void {
    tags.set(element, host);
    for (const span of element.texts) {
      const text = textOf(file).slice(span.from, span.to);
      if (/\S/.test(text)) host.pieces.push({ ...span, file, text });
    }
    for (const child of element.children) {
      const tag = make(file, child, host, host.inside?.enter(child.tag));
      const part = tag.type === "include" && fileNamed(project, file, attributeOf(tag, "path") ?? "");
      if (!part || documents.has(part) || rootTagOf(textOf(part)) !== "part") continue;
      const [root] = open(part).children;
      if (root) fill(host, part, root);
    }
  }

  const start = isGameRoot(rootTagOf(textOf(shown))) ? shown : project.main;
  const worlds = [...project.files.keys()].filter((file) =>
    /^(?:world|puppet|gib)$/.test(rootTagOf(textOf(file)) ?? ""),
  );
  for (const file of [start, ...worlds, shown])
    if (!documents.has(file)) make(file, open(file), undefined, documentOf(plugins));

  return {
    project,
    all,
    at(file, offset) {
      let found: ReturnType<Tags["at"]>;
      for (
        let element = documents.get(file);
        element;
        element = element.children.findLast((each) => holds(each, offset))
      ) {
        const tag = tags.get(element);
        if (tag) found = { tag, element };
      }
      return found;
    },
  };
}

/** One that is still open holds its own end too. */
function holds({ from, to, openTo, isWhole, closeFrom, texts }: Element, offset: number): boolean {
  const isOpen = !isWhole || (closeFrom === undefined && (to > openTo || texts.length > 0));
  return from < offset && (offset < to || (isOpen && offset === to));
}

export const attributeOf = ({ element }: Tag, name: string): string | undefined =>
  element.attributes.find((each) => each.name === name)?.value;

/** Its attributes, and then its text. */
export function valuesOf({ file, element, inside, pieces }: Tag): Value[] {
  return [
    ...element.attributes.map(({ name, from, to, value }) => ({
      file,
      from,
      to,
      text: value,
      name,
      spot: inside?.attributes.get(name),
    })),
    ...pieces.map((piece) => ({ ...piece, name: element.tag, spot: inside?.spot })),
  ];
}

/** What it says under a name, in whichever spelling. */
export function valueNamed(tag: Tag, name: string): Piece | undefined {
  const attribute = tag.element.attributes.find((each) => each.name === name);
  if (attribute) return { file: tag.file, from: attribute.from, to: attribute.to, text: attribute.value };
  return tag.children.find(({ element }) => element.tag === name)?.pieces[0];
}

/** Itself, and then those around it. */
export function lineOf(tag: Tag | undefined): Tag[] {
  const line: Tag[] = [];
  for (let each = tag; each; each = each.parent) line.push(each);
  return line;
}

/** Whether it stands for objects. */
export const isOwner = ({ type }: Tag): boolean => type === "object" || type === "group" || type === "member";

/** The matches of a pattern in a piece. */
export const piecesIn = ({ file, from, text }: Piece, pattern: RegExp): Piece[] =>
  [...text.matchAll(pattern)].map(({ 0: match, index }) => ({
    file,
    from: from + index,
    to: from + index + match.length,
    text: match,
  }));
