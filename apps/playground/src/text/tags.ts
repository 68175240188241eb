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
  /** The whole text of its file, if that may be another than its tag's. */
  readonly source?: string;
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
  /** The file that they were asked for. */
  readonly shown: string;
  readonly plugins: readonly Plugin[];
  /** Each comes before those that it holds. */
  readonly all: readonly Tag[];
  /** The innermost tag around an offset. Right in a part, that is its first host, and outside the root it is the file's document. */
  at(file: string, offset: number): { readonly tag: Tag; readonly element: Element } | undefined;
}

/** An attribute's value, or an element's text. */
export interface Value extends Piece {
  /** The attribute, or else the tag. */
  readonly name: string;
  readonly spot: Spot | undefined;
}

/** Parts that include one another twice over multiply, so past so many tags none is read again. */
const MOST_TAGS = 100_000;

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
  const including = new Set<string>();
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
    if (!tags.has(element)) tags.set(element, host);
    for (const span of element.texts) {
      const text = textOf(file).slice(span.from, span.to);
      if (/\S/.test(text)) host.pieces.push({ ...span, file, text, source: textOf(file) });
    }
    for (const child of element.children) {
      const tag = make(file, child, host, host.inside?.enter(child.tag));
      const part = tag.type === "include" && fileNamed(project, file, attributeOf(tag, "path") ?? "");
      if (!part || including.has(part) || (documents.has(part) && all.length > MOST_TAGS)) continue;
      const [root] = rootTagOf(textOf(part)) === "part" ? (documents.get(part) ?? open(part)).children : [];
      including.add(part);
      if (root) fill(host, part, root);
      including.delete(part);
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
    shown,
    plugins,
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

/** These, and as many more as it takes to hold every text of the project. */
export function everyTagsOf(first: Tags): Tags[] {
  const { project, plugins } = first;
  const every = [first];
  const texts = [...project.files].flatMap(([file, text]) =>
    typeof text === "string" ? { file, isGame: isGameRoot(rootTagOf(text)) } : [],
  );
  // A part is best read in a game that includes it.
  for (const { file } of texts.sort((a, b) => Number(b.isGame) - Number(a.isGame)))
    if (!every.some((tags) => tags.at(file, 0))) every.push(tagsOf(project, file, plugins));
  return every;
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
