import { SAXParser } from "sax";

/** What a walk tells of, with offsets into the text. Each tag runs from its `<` to just past its `>`. */
export interface MarkupVisitor {
  onDoctype?(content: string): void;
  onStart?(start: number, end: number, isEmpty: boolean): void;
  /** An empty tag is its own end. */
  onEnd?(end: number): void;
}

/** Ends a walk. It is no `Error`, since it needs no stack. */
const MALFORMED = Symbol("malformed");

/** Walks the tags, as far as the text is well formed. Gives how far that is. */
export function walkMarkup(text: string, visitor: MarkupVisitor): number {
  const parser = new SAXParser(true, { strictEntities: true, maxBufferLength: Infinity });
  parser.ondoctype = (content) => visitor.onDoctype?.(content);
  parser.onopentag = ({ isSelfClosing }) =>
    visitor.onStart?.(parser.startTagPosition - 1, parser.position, isSelfClosing);
  parser.onclosetag = () => visitor.onEnd?.(parser.position);
  parser.onerror = () => {
    throw MALFORMED;
  };
  try {
    parser.write(text);
  } catch (error) {
    if (error !== MALFORMED) throw error;
  }
  return parser.position;
}
