/** A comment, or other markup that the game does not see: a declaration, an instruction or a DOCTYPE. */
export interface Comment {
  /** As it was written, with its brackets. Later lines have lost the indent of the first. */
  readonly markup: string;
  /** Whether a blank line parts it from what it stands before. */
  readonly isApart: boolean;
}

/** An element as it will be written, with the comments that belong to it. */
export interface Element {
  /** Or one of `COMMENTS`, `LEFT_OUT` and `ROW`. */
  tag: string;
  attributes: Map<string, string>;
  children: Element[];
  text: string;
  /** On the lines above it. */
  before: readonly Comment[];
  /** At the end of its last line. */
  after: readonly Comment[];
  /** Whether a blank line comes before it and its comments. */
  isSpaced: boolean;
  /** How its children share lines where they do not fit on its own: on `one` if they fit there, or as many as `fill` each. */
  packing?: "one" | "fill";
  /** Set if it has a line to itself wherever its parent takes several. */
  isAlone?: boolean;
  /** Its attribute that may be broken at spaces. */
  list?: string;
}

/** Stands for comments that no element follows. */
export const COMMENTS = "#comments";

/** Stands for the comments of an element that was left out. */
export const LEFT_OUT = "#left-out";

/** A piece of its parent's text that has a line to itself. */
export const ROW = "#row";

const NONE: readonly Comment[] = [];

export function createElement(tag: string, text = "", attributes: Iterable<[string, string]> = []): Element {
  return { tag, attributes: new Map(attributes), children: [], text, before: NONE, after: NONE, isSpaced: false };
}

export const isWritten = ({ tag }: Element): boolean => tag !== COMMENTS && tag !== LEFT_OUT;

/** Whether it is only a tag and a text, as an attribute is. */
export const isPlain = (element: Element): boolean =>
  isWritten(element) && element.attributes.size === 0 && element.children.length === 0;

export const isCommented = ({ before, after }: Element): boolean => before.length + after.length > 0;

/** Its comments and those inside it, in order. */
export function commentsOf({ before, children, after }: Element): readonly Comment[] {
  return children.length + after.length === 0 ? before : [...before, ...children.flatMap(commentsOf), ...after];
}

export function hasComments(element: Element): boolean {
  return isCommented(element) || element.children.some(hasComments);
}

/** Makes an element into nothing but its comments. */
export function leaveOut(element: Element): void {
  const { isSpaced } = element;
  Object.assign(element, createElement(LEFT_OUT), { before: commentsOf(element), isSpaced });
}

export const childNamed = ({ children }: Element, name: string): Element | undefined =>
  children.find(({ tag }) => tag === name);

/** What an `<include>` brings is not known here, so nothing beside or under one may be taken as missing. */
export const hasInclude = (element: Element): boolean => childNamed(element, "include") !== undefined;
