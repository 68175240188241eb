// A text's elements, with the place of everything. It takes whatever is half typed, which the loader would refuse.

export interface Span {
  readonly from: number;
  readonly to: number;
}

/** Its span is that of its value, inside the quotes. */
export interface Attribute extends Span {
  readonly name: string;
  /** Where its name starts. */
  readonly at: number;
  readonly value: string;
}

export interface Element {
  /** Empty for the document, and for a `<` that nothing follows yet. */
  readonly tag: string;
  readonly from: number;
  to: number;
  /** Where its start tag ends. */
  readonly openTo: number;
  /** Whether its start tag has its `>`. */
  readonly isWhole: boolean;
  /** Where its end tag starts, if it has one. */
  closeFrom?: number;
  readonly attributes: readonly Attribute[];
  readonly children: Element[];
  /** What stands between its tags, other than elements and comments. */
  readonly texts: (Span & { readonly isCdata?: true })[];
}

const MARKUP =
  /<!--.*?(?:-->|$)|<!\[CDATA\[(.*?)(?:\]\]>|$)|<[?!][^<>]*>?|<(\/?)([^\s<>/]*)((?:"[^"<]*"?|'[^'<]*'?|[^<>"'])*)(>?)/gs;
const ATTRIBUTE = /(?<![^\s"'])([^\s="']+)\s*=\s*(?:"([^"]*)"?|'([^']*)'?)/dg;
/** The loader refuses a file long before this, and what walks the elements must not run out of stack. */
const DEEPEST = 256;

function attributesIn(rest: string, start: number): Attribute[] {
  return [...rest.matchAll(ATTRIBUTE)].map(({ 1: name = "", 2: double, 3: single = "", index, indices }) => {
    const [from, to] = indices?.[2] ?? indices?.[3] ?? [0, 0];
    return { name, at: start + index, value: double ?? single, from: start + from, to: start + to };
  });
}

/** Gives the document. An element that is never closed ends with the one around it. */
export function scan(text: string): Element {
  const document: Element = {
    tag: "",
    from: 0,
    to: text.length,
    openTo: 0,
    isWhole: true,
    attributes: [],
    children: [],
    texts: [],
  };
  const open: Element[] = [document];
  let last = 0;
  for (const { 0: whole, 1: cdata, 2: slash, 3: tag, 4: rest = "", 5: end, index: from } of text.matchAll(MARKUP)) {
    const parent = open.at(-1) ?? document;
    parent.texts.push({ from: last, to: from });
    last = from + whole.length;
    if (cdata !== undefined) {
      const start = from + "<![CDATA[".length;
      parent.texts.push({ from: start, to: start + cdata.length, isCdata: true });
    }
    if (tag === undefined) continue;
    if (slash) {
      const level = open.findLastIndex((each) => each.tag === tag);
      const [closed, ...unclosed] = level > 0 && end ? open.splice(level) : [];
      if (closed) Object.assign(closed, { closeFrom: from, to: last });
      for (const each of unclosed) each.to = from;
      continue;
    }
    const holds = end !== "" && !rest.endsWith("/") && open.length < DEEPEST;
    const attributes = attributesIn(rest, from + 1 + tag.length);
    const to = holds ? text.length : last;
    const element = { tag, from, to, openTo: last, isWhole: end !== "", attributes, children: [], texts: [] };
    parent.children.push(element);
    if (holds) open.push(element);
  }
  // The end of a comment that is still open is no text.
  if (last < text.length || text.endsWith(">") || text === "") open.at(-1)?.texts.push({ from: last, to: text.length });
  return document;
}

const ENTITIES = new Map(Object.entries({ lt: "<", gt: ">", amp: "&", quot: '"', apos: "'" }));

export const unescaped = (text: string): string =>
  text.replace(/&(?:#(x[\da-f]{1,5}|\d{1,6})|(\w+));/gi, (whole, number?: string, name = "") =>
    number ? String.fromCodePoint(Number(`0${number}`)) : (ENTITIES.get(name) ?? whole),
  );

export const escaped = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll("]]>", "]]&gt;");
