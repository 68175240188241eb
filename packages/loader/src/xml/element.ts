import type { Source } from "@tagcade/model";
import { type Attributes, AttributeTable } from "./attribute-table.js";

/**
 * The elements of a file in the order in which they open, as a row of numbers each. With an object or a string for each,
 * a large load spends most of its time in the garbage collector.
 */
export interface Document {
  readonly file: string;
  readonly written: string;
  /** The names of tags and attributes. */
  readonly spellings: string[];
  readonly attributes: AttributeTable;
  /** Each text that is not simply what follows its tag, as where it has an entity or a comment in it. */
  readonly texts: Map<number, string>;
  numbers: Int32Array;
  count: number;
}

/** Its tag, as an index into `spellings`. */
const TAG = 0;
const LINE = 1;
const COLUMN = 2;
/** The index of the first element that is not inside it. */
const END = 3;
/** Where its text starts in `written`, and how long it is, or -1 if it is in `texts`. */
const TEXT = 4;
const LENGTH = 5;
/** Where its tag starts in `written`. */
const START = 6;
/** The index of the first attribute after its own. */
const ATTRIBUTES = 7;
const ROW = 8;

export function createDocument(file: string, written: string): Document {
  // Most files fit, and memory that is never written costs nothing.
  const numbers = new Int32Array(ROW * (1 + (written.length >> 3)));
  const spellings: string[] = [];
  return {
    file,
    written,
    spellings,
    attributes: new AttributeTable(written, spellings),
    texts: new Map(),
    numbers,
    count: 0,
  };
}

/** Its tag runs from the offset `start` to `after`. Its attributes have been added. Gives its index. */
export function openElement(document: Document, spelling: number, at: Source, start: number, after: number): number {
  const row = ROW * document.count;
  if (row === document.numbers.length) {
    const grown = new Int32Array(2 * row);
    grown.set(document.numbers);
    document.numbers = grown;
  }
  const { numbers } = document;
  numbers[row + TAG] = spelling;
  numbers[row + LINE] = at.line;
  numbers[row + COLUMN] = at.column;
  numbers[row + START] = start;
  numbers[row + ATTRIBUTES] = document.attributes.count;
  numbers[row + TEXT] = after;
  return document.count++;
}

export function closeElement(document: Document, index: number): void {
  document.numbers[ROW * index + END] = document.count;
}

export function appendText(document: Document, index: number, piece: string): void {
  const { numbers, written, texts } = document;
  const isPlain = numbers[ROW * index + LENGTH] === 0 && written.startsWith(piece, numbers[ROW * index + TEXT]);
  if (!isPlain) texts.set(index, textAt(document, index) + piece);
  numbers[ROW * index + LENGTH] = isPlain ? piece.length : -1;
}

export function dropBlankText(document: Document, index: number): void {
  if (textAt(document, index).trim() === "") document.numbers[ROW * index + LENGTH] = 0;
}

function textAt({ numbers, written, texts }: Document, index: number): string {
  const start = numbers[ROW * index + TEXT] ?? 0;
  const length = numbers[ROW * index + LENGTH] ?? 0;
  return length === 0 ? "" : length > 0 ? written.slice(start, start + length) : (texts.get(index) ?? "");
}

export function tagAt({ numbers, spellings }: Document, index: number): string {
  return spellings[numbers[ROW * index + TAG] ?? 0] ?? "";
}

export function endAt({ numbers }: Document, index: number): number {
  return numbers[ROW * index + END] ?? 0;
}

const attributesEnd = ({ numbers }: Document, index: number): number =>
  index < 0 ? 0 : (numbers[ROW * index + ATTRIBUTES] ?? 0);

function attributesAt(document: Document, index: number): Attributes | undefined {
  return document.attributes.between(attributesEnd(document, index - 1), attributesEnd(document, index));
}

/** Tells where the name of each attribute that a written element still has stands, with its value, in their order. */
export function eachAttribute(
  { document, index, attributes }: Element,
  visit: (name: string, text: string, at: Source) => void,
): void {
  for (let at = attributesEnd(document, index - 1), end = attributesEnd(document, index); at < end; at++) {
    const name = document.attributes.nameAt(at);
    const text = attributes?.[name];
    if (text !== undefined) visit(name, text, document.attributes.placeAt(at, document.file));
  }
}

/** A short-lived view of an element as it was written, before any builder has seen it. */
export interface Element {
  readonly tag: string;
  readonly attributes: Attributes | undefined;
  /** All its own text, joined. Space between children may be left out. */
  readonly text: string;
  readonly source: Source;
  readonly document: Document;
  readonly index: number;
  /** The same as `index` in one that the author did not write as an element. Both are then those of one that was. */
  readonly end: number;
  readonly respelling: Respelling | undefined;
}

/** How an element of the short form differs from what its file holds. */
export interface Respelling {
  /** A number is the index of one in the same file. Views that are kept for a long list would outlive many collections. */
  readonly children?: readonly (Element | number)[];
  /** Whether it is in the long form now. Its children may not yet be. */
  readonly isDone?: boolean;
  /** Whether a part of it was dropped for a fault, which has been reported. */
  readonly isFaulty?: boolean;
  /** What a message calls it, where the author did not write its tag. */
  readonly label?: string;
  /** Where its attributes stand, if not in its tag. */
  readonly places?: Readonly<Record<string, Source>>;
  /** What its builder is told besides. */
  readonly fields?: Readonly<Record<string, unknown>>;
}

export function elementAt(document: Document, index: number): Element {
  const { file, numbers } = document;
  return {
    tag: tagAt(document, index),
    attributes: attributesAt(document, index),
    text: textAt(document, index),
    source: { file, line: numbers[ROW * index + LINE] ?? 1, column: numbers[ROW * index + COLUMN] ?? 1 },
    document,
    index,
    end: endAt(document, index),
    respelling: undefined,
  };
}

/** Where its tag starts and ends in `written`, and where the first element after all that is in it starts. */
export function offsetsOf({ document, index, end }: Element): { start: number; after: number; next: number } {
  const { numbers, count, written } = document;
  const next = end < count ? numbers[ROW * end + START] : undefined;
  return {
    start: numbers[ROW * index + START] ?? 0,
    after: numbers[ROW * index + TEXT] ?? 0,
    next: next ?? written.length,
  };
}

export function hasChildren({ index, end, respelling }: Element): boolean {
  return respelling?.children ? respelling.children.length > 0 : index + 1 < end;
}

export function countChildren({ document: { numbers }, index, end, respelling }: Element): number {
  if (respelling?.children) return respelling.children.length;
  let count = 0;
  for (let at = index + 1; at < end; at = numbers[ROW * at + END] ?? end) count++;
  return count;
}

/** The first child, or the one after `previous`, which has `before` ahead of it. */
export function nextChild(parent: Element, previous?: Element, before = 0): Element | undefined {
  if (parent.respelling?.children) return viewOf(parent.respelling.children[before], parent.document);
  const index = previous ? previous.end : parent.index + 1;
  return index < parent.end ? elementAt(parent.document, index) : undefined;
}

export function viewOf<Missing>(child: Element | number | Missing, document: Document): Element | Missing {
  return typeof child === "number" ? elementAt(document, child) : child;
}

/** The elements around one, from the root down, and then itself. It costs the siblings before each. */
export function lineageOf({ document, index }: Element): Element[] {
  const lineage: Element[] = [];
  for (let at = 0; at <= index; ) {
    const end = document.numbers[ROW * at + END] ?? document.count;
    if (end > index) lineage.push(elementAt(document, at++));
    else at = end;
  }
  return lineage;
}

/** The `name` attributes of an element and of all that is in it. */
export function namesWithin({ document, index, end, attributes, respelling }: Element): string[] {
  const names = respelling?.children?.flatMap((child) => namesWithin(viewOf<never>(child, document))) ?? [];
  if (index === end && attributes?.name !== undefined) names.push(attributes.name.trim());
  for (let at = index; at < end; at++) {
    const name = attributesAt(document, at)?.name;
    if (name !== undefined) names.push(name.trim());
  }
  return names;
}
