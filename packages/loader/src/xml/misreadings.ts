import type { Code } from "../diagnostics/codes.js";
import { explainInvisible } from "../diagnostics/invisible.js";
import { nearest } from "../diagnostics/suggest.js";
import { clip, tagged } from "../diagnostics/wording.js";
import { BARE_LESS_THAN } from "./syntax-errors.js";

/** Which tags may stand in an element, and so on down. */
export interface Nesting {
  readonly slots: ReadonlyMap<string, { readonly kind: Nesting }>;
}

/** Where the parser stood when it gave up. All numbers are offsets into `text`. */
export interface Halt {
  readonly text: string;
  readonly offset: number;
  /** The last `<` that it took for markup. */
  readonly markup: number;
  /** The elements that are not yet closed, from the root down. */
  readonly open: readonly { readonly tag: string; readonly start: number }[];
  /** The closing tag that did not match, if that is the fault. */
  readonly closing: string | undefined;
  /** Its slots are the roots that the file may have. */
  readonly nesting: Nesting;
}

export interface Cause {
  readonly code: Code;
  readonly offset: number;
  readonly message: string;
}

/** The cause of a syntax error, where that cannot be seen at the place of the error, or lies before it. */
export function findCause(halt: Halt): Cause | undefined {
  const { text, offset, markup, open, closing } = halt;
  if (closing !== undefined) return blameOpening(halt, closing);
  const inTag = markup >= 0 && !text.slice(markup, offset).includes(">") && !/[!?]/.test(text.charAt(markup + 1));
  if (inTag && text[markup + 1] !== "/" && standsInText(halt, markup, open.length)) return bareSign(markup);
  const invisible = explainInvisible(text.charAt(offset));
  return invisible === undefined
    ? undefined
    : { code: "bad-xml", offset, message: `${inTag ? "this tag holds" : "here stands"} ${invisible}` };
}

function blameOpening(halt: Halt, closing: string): Cause | undefined {
  const { open } = halt;
  const last = open.at(-1);
  const slots = slotsAt(halt, open.length - 1);
  if (!last || slots?.has(last.tag)) return undefined;
  if (standsInText(halt, last.start, open.length - 1)) return bareSign(last.start);
  const closesOuter = open.some(({ tag }) => tag === closing) && !nearest(last.tag, [closing]);
  if (!slots?.has(closing) || closesOuter) return undefined;
  const message = `${tagged(last.tag)} is closed by </${clip(closing)}>; did you mean ${tagged(closing)}?`;
  return { code: "mismatched-tag", offset: last.start, message };
}

const bareSign = (offset: number): Cause => ({ code: "bad-xml", offset, message: BARE_LESS_THAN });

/** Whether a `<` inside the first `depth` open elements is more likely a sign in a text than the start of a tag. */
function standsInText(halt: Halt, start: number, depth: number): boolean {
  const { text } = halt;
  const slots = slotsAt(halt, depth);
  const word = /^<\s*([^\s<>/]*)/.exec(text.slice(start, start + 100))?.[1] ?? "";
  if (depth === 0 || slots?.has(word)) return false;
  return slots?.size === 0 || /\s/.test(text.charAt(start + 1)) || !text.slice(0, start).trimEnd().endsWith(">");
}

/** What may stand inside the first `depth` open elements. Undefined if one of those is not known. */
function slotsAt({ open, nesting }: Halt, depth: number): Nesting["slots"] | undefined {
  return open.slice(0, depth).reduce<Nesting | undefined>((outer, { tag }) => outer?.slots.get(tag)?.kind, nesting)
    ?.slots;
}
