import { SAXParser } from "sax";

/** What a walk tells of, with offsets into the text. Each tag runs from its `<` to just past its `>`. */
export interface MarkupVisitor {
  onDoctype?(content: string): void;
  onStart?(start: number, end: number, isEmpty: boolean): void;
  /** An empty tag is its own end. */
  onEnd?(end: number): void;
}

/** The loader lets blank lines stand before it, and XML does not. */
export const DECLARATION = /^\s*<\?xml\s[^>]*\?>/;

/** Ends a walk. It is no `Error`, since it needs no stack. */
const STOP = Symbol("stop");

/** The first tag's name, which is empty if the text is not well formed that far. */
export function rootOf(given: string): string {
  const text = given.replace(DECLARATION, "");
  let root = "";
  walkMarkup(text, {
    onStart(start, end) {
      root = /[^\s/>]*/.exec(text.slice(start + 1, end))?.[0] ?? "";
      throw STOP;
    },
  });
  return root;
}

/** Walks the tags, as far as the text is well formed. Gives how far that is. */
export function walkMarkup(text: string, visitor: MarkupVisitor): number {
  const parser = new SAXParser(true, { strictEntities: true, maxBufferLength: Infinity });
  parser.ondoctype = (content) => visitor.onDoctype?.(content);
  parser.onopentag = ({ isSelfClosing }) =>
    visitor.onStart?.(parser.startTagPosition - 1, parser.position, isSelfClosing);
  parser.onclosetag = () => visitor.onEnd?.(parser.position);
  parser.onerror = () => {
    throw STOP;
  };
  try {
    parser.write(text);
  } catch (error) {
    if (error !== STOP) throw error;
  }
  return parser.position;
}
