import type { SAXError } from "sax";
import type { Code } from "../diagnostics/codes.js";
import { explainInvisible } from "../diagnostics/invisible.js";
import { clip, place, quote, tagged } from "../diagnostics/wording.js";
import type { Element } from "./element.js";

const ENTITY =
  "a bare & starts a reference: write &amp; for the sign, and any other character as itself or by number, as in &#160;";

export const BARE_LESS_THAN = "a bare < starts a tag: write &lt; for the sign";

/** Under `<tagcade>`, a bare sign is more likely meant as an operator. */
export function withOperatorWords(message: string): string {
  if (message === BARE_LESS_THAN)
    return "a bare < starts a tag: in a test write lt, and le for <=; in a text write &lt;";
  return message === ENTITY ? 'a bare & starts a reference: in a test write "and"; in a text write &amp;' : message;
}

/** By the start of the parser's own message. */
const ADVICE: readonly (readonly [string, string])[] = [
  ["Non-whitespace before first tag", "there is text before the first tag; a game file is XML, and starts with <game>"],
  ["Text data outside of root", "there is text outside the root element"],
  ["More than one root", "there is a second root element; a file holds one"],
  ["Invalid character entity", ENTITY],
  ["Invalid character in entity", ENTITY],
  ["Unencoded <", BARE_LESS_THAN],
  ["Malformed comment", "a comment cannot hold --, and ends with -->"],
  ["Attribute without value", 'an attribute needs a value, as in name="value"; or the tag lacks its closing >'],
  ["No whitespace between attributes", "attributes need a space between them"],
  ["Invalid attribute name", "this cannot start an attribute; the tag may lack its closing >"],
  ["Invalid character in tag name", "this cannot stand in a tag's name; the tag may lack its closing >"],
  ["Invalid tagname in closing tag", "this cannot stand in a closing tag, which may lack its >"],
  ["Invalid XML declaration", 'the declaration should read <?xml version="1.0" encoding="UTF-8"?>'],
];

/** The parser's error in an author's words. `open` is the innermost element that is not yet closed. */
export function explainSyntaxError(error: SAXError, open: Element | undefined): [Code, string] {
  const [reason = ""] = error.message.split("\n", 1);
  const closing = error.cause?.closeTag;
  const opened = open && `${tagged(open.tag)}, opened at ${place(open.source)}`;
  if (closing !== undefined) {
    const fix = open
      ? `does not close ${opened}; write </${clip(open.tag)}> first, or mend the spelling`
      : "closes nothing";
    return ["mismatched-tag", `</${clip(closing)}> ${fix}`];
  }
  if (reason === "Unclosed root tag" || reason === "Unexpected end") {
    return [
      "cut-off-file",
      `the file ends inside ${opened ?? "a tag or comment"}; it is cut off, or lacks a closing tag`,
    ];
  }
  const advice = ADVICE.find(([start]) => reason.startsWith(start))?.[1];
  return [
    "bad-xml",
    advice ?? `this is not well-formed XML: ${clip(reason.charAt(0).toLowerCase() + reason.slice(1))}`,
  ];
}

/** Why an unquoted value cannot be taken as it stands, if it cannot. */
export function explainUnquoted(name: string, value: string): string | undefined {
  const invisible = /^.["']/.test(value) && explainInvisible(value.charAt(0));
  if (invisible) return `the value of ${quote(name)} comes after ${invisible}`;
  if (/^[“”„‘’«]/.test(value))
    return `the value of ${quote(name)} is in curly quotes; use straight ones, as in ${clip(name)}="…"`;
  if (/["']$/.test(value) && !value.includes("=")) return `the value of ${quote(name)} lacks its opening quote`;
  if (value === "" || /^>|[=<]/.test(value))
    return `the attribute ${quote(name)} has no value; write ${clip(name)}="…"`;
  return undefined;
}
