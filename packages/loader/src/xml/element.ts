import type { Source } from "@tagcade/model";

type Attributes = Readonly<Record<string, string>>;

/**
 * The elements of a file in the order in which they open, as one list for each fact about them. With an object for
 * each, a large load spends most of its time in the garbage collector.
 */
export interface Document {
  readonly file: string;
  readonly tags: string[];
  readonly attributes: Map<number, Attributes>;
  readonly texts: string[];
  /** Three numbers for each: its line, its column, and the index of the first element that is not inside it. */
  numbers: Int32Array;
}

export function createDocument(file: string): Document {
  return { file, tags: [], attributes: new Map(), texts: [], numbers: new Int32Array(3 * 1024) };
}

/** Gives the new element's index. */
export function openElement(document: Document, tag: string, attributes: Attributes | undefined, at: Source): number {
  const index = document.tags.push(tag) - 1;
  document.texts.push("");
  if (attributes) document.attributes.set(index, attributes);
  if (3 * index === document.numbers.length) {
    const grown = new Int32Array(6 * index);
    grown.set(document.numbers);
    document.numbers = grown;
  }
  document.numbers[3 * index] = at.line;
  document.numbers[3 * index + 1] = at.column;
  return index;
}

export function closeElement(document: Document, index: number): void {
  document.numbers[3 * index + 2] = document.tags.length;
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
  readonly end: number;
}

export function elementAt(document: Document, index: number): Element {
  const { file, tags, attributes, texts, numbers } = document;
  return {
    tag: tags[index] ?? "",
    attributes: attributes.get(index),
    text: texts[index] ?? "",
    source: { file, line: numbers[3 * index] ?? 1, column: numbers[3 * index + 1] ?? 1 },
    document,
    index,
    end: numbers[3 * index + 2] ?? 0,
  };
}

export function hasChildren({ index, end }: Element): boolean {
  return index + 1 < end;
}

export function countChildren({ document: { numbers }, index, end }: Element): number {
  let count = 0;
  for (let at = index + 1; at < end; at = numbers[3 * at + 2] ?? end) count++;
  return count;
}

/** The child after `previous`, or the first. */
export function nextChild(parent: Element, previous?: Element): Element | undefined {
  const index = previous ? previous.end : parent.index + 1;
  return index < parent.end ? elementAt(parent.document, index) : undefined;
}

/** The `name` attributes of an element and of all that is in it. */
export function namesWithin({ document, index, end }: Element): string[] {
  const names: string[] = [];
  for (let at = index; at < end; at++) {
    const name = document.attributes.get(at)?.name;
    if (name !== undefined) names.push(name.trim());
  }
  return names;
}
