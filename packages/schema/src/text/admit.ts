import { Refusal } from "./fault.js";
import { DECLARATION, walkMarkup } from "./markup.js";

/** How much a file may hold. */
export interface Limits {
  /** Its size: 32 MB unless given. */
  readonly fileBytes: number;
  /** How deep elements may nest: 200 unless given. libxml2 itself stops at 256. */
  readonly elementDepth: number;
  /** How many elements it may have: 2,000,000 unless given. */
  readonly nodes: number;
  /** How many errors are listed: 500 unless given. */
  readonly diagnostics: number;
}

export const LIMITS: Limits = { fileBytes: 32 * 2 ** 20, elementDepth: 200, nodes: 2_000_000, diagnostics: 500 };

/** In characters. */
const LOOK_AHEAD = 200;

/**
 * The text that an engine may see, with every offset unchanged. The native engine is an old libxml2, so it gets
 * nothing past the limits and no DOCTYPE. The XML declaration goes too: the text is already decoded.
 */
export function admit(given: string, limits: Limits): string {
  if (given.trim() === "") throw new Refusal("empty-file", "the file is empty");
  const text = given.replace(DECLARATION, blank);
  let depth = 0;
  let nodes = 0;
  let hasDoctype = false;
  let root: number | undefined;
  const sound = walkMarkup(text, {
    onDoctype(content) {
      hasDoctype = true;
      if (content.includes("<!ENTITY"))
        throw new Refusal("declared-entity", "entities cannot be declared", text.indexOf("<!ENTITY"));
    },
    onStart(start) {
      root ??= start;
      if (depth++ >= limits.elementDepth) {
        throw new Refusal("depth-limit", `elements are nested past the limit of ${limits.elementDepth}`, start);
      }
      if (++nodes > limits.nodes) {
        const limit = limits.nodes.toLocaleString("en");
        throw new Refusal("node-limit", `the file is over the limit of ${limit} elements`, start);
      }
    },
    onEnd: () => void depth--,
  });
  // What follows a fault is unchecked, so an engine gets only enough of it to word that fault.
  const seen = text.slice(0, sound + LOOK_AHEAD);
  const doctype = hasDoctype || root === undefined ? seen.indexOf("<!DOCTYPE") : -1;
  return doctype < 0 ? seen : blank(seen.slice(0, root)) + (root === undefined ? "" : seen.slice(root));
}

function blank(text: string): string {
  return text.replace(/[^\n]+/g, (line) => " ".repeat(line.length));
}
