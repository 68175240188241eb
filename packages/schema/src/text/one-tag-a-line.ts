import { walkMarkup } from "./markup.js";

/** A text whose line N + 2 holds the end of the start tag that stood at `offsets[N]`, and no other. */
export interface Relaid {
  readonly text: string;
  readonly offsets: readonly number[];
}

/** An element keeps its line in 16 bits. From here on libxml2 gives the line of the text in or after it. */
const LAST_SMALL_LINE = 65_534;

/**
 * Lays well-formed text out again, with the same verdict. libxml2 places a schema error by a line alone, and only
 * roughly in a long file; in this layout that line tells the very element.
 */
export function oneTagALine(text: string): Relaid {
  const flat = text.replaceAll("\n", " ");
  const pieces: string[] = [];
  const offsets: number[] = [];
  let copied = 0;
  walkMarkup(flat, {
    onStart(start, end, isEmpty) {
      const closing = isEmpty ? "/>" : ">";
      const line = offsets.push(start) + 1;
      pieces.push(`${flat.slice(copied, end - closing.length)}\n${closing}${line > LAST_SMALL_LINE ? " " : ""}`);
      copied = end;
    },
  });
  return { text: pieces.join("") + flat.slice(copied), offsets };
}
