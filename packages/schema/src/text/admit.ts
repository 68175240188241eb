import { Refusal } from "../fault.js";
import { markupOf } from "./markup.js";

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

/**
 * The text that an engine may see, with every offset unchanged. The native engine is an old libxml2, so it gets
 * nothing past the limits and no DOCTYPE. The XML declaration goes too: the text is already decoded.
 */
export function admit(text: string, limits: Limits): string {
  if (text.trim() === "") throw new Refusal("empty-file", "the file is empty");
  let depth = 0;
  let nodes = 0;
  let doctype: number | undefined;
  let root = text.length;
  for (const { kind, start } of markupOf(text)) {
    if (kind === "declaration") {
      if (text.startsWith("<!ENTITY", start))
        throw new Refusal("declared-entity", "entities cannot be declared", start);
      if (nodes === 0 && text.startsWith("<!DOCTYPE", start)) doctype ??= start;
    } else if (kind === "end") {
      depth--;
    } else {
      if (nodes++ === 0) root = start;
      if (depth >= limits.elementDepth) {
        throw new Refusal("depth-limit", `elements are nested past the limit of ${limits.elementDepth}`, start);
      }
      if (nodes > limits.nodes) {
        const limit = limits.nodes.toLocaleString("en");
        throw new Refusal("node-limit", `the file is over the limit of ${limit} elements`, start);
      }
      if (kind === "start") depth++;
    }
  }
  const bare =
    doctype === undefined ? text : text.slice(0, doctype) + blank(text.slice(doctype, root)) + text.slice(root);
  return bare.replace(/^\s*<\?xml\s[^>]*\?>/, blank);
}

function blank(text: string): string {
  return text.replace(/[^\n]+/g, (line) => " ".repeat(line.length));
}
