import type { Source } from "@tagcade/model";
import { SAXParser } from "sax";
import { createLocator } from "../diagnostics/places.js";
import type { Report } from "../diagnostics/report.js";
import { clip, figure, quote } from "../diagnostics/wording.js";
import type { Limits } from "../limits/limits.js";
import {
  appendText,
  closeElement,
  createDocument,
  dropBlankText,
  type Element,
  elementAt,
  openElement,
  tagAt,
} from "./element.js";
import { findCause, type Nesting } from "./misreadings.js";
import { explainSyntaxError, explainUnquoted, withOperatorWords } from "./syntax-errors.js";

const SPELLINGS_KEPT = 1000;
const SPACE = 32;

/** The root element. The first fault of syntax stops the load, since all that follows it would be an echo. */
export function parseXml(text: string, file: string, nesting: Nesting, limits: Limits, report: Report): Element {
  const locate = createLocator(file, text);
  const parser = new SAXParser(true, {
    unquotedAttributeValues: true,
    strictEntities: true,
    maxBufferLength: Infinity,
  });
  const tagStart = (): Source => locate(Math.max(0, parser.startTagPosition - 1));
  const document = createDocument(file, text);
  /** Where each name is in the document's `spellings`. */
  const spellings = new Map<string, number>();
  const open: number[] = [];
  /** The offset of the open element at each depth. */
  const starts: number[] = [];
  let current = -1;
  /** The place of the tag whose attributes are being read, and the offset after the last of them. */
  let opening: Source | undefined;
  let passed = 0;
  let slashed = false;
  let unquoted: { at: Source; name: string; value: string; count: number } | undefined;

  const spell = (name: string): number => {
    const known = spellings.get(name);
    if (known !== undefined) return known;
    const spelling = document.spellings.push(interned(name)) - 1;
    if (spellings.size < SPELLINGS_KEPT) spellings.set(name, spelling);
    return spelling;
  };
  const isShort = (): boolean => document.count > 0 && ["tagcade", "part"].includes(tagAt(document, 0));
  const worded = (message: string): string => (isShort() ? withOperatorWords(message) : message);
  const close = (): void => {
    closeElement(document, current);
    current = open.pop() ?? -1;
  };
  const addText = (piece: string): void => {
    const childless = current === document.count - 1;
    if (current >= 0 && (childless || piece.trim() !== "")) appendText(document, current, piece);
  };

  parser.onattribute = ({ name, value: written }) => {
    if (!opening) {
      opening = tagStart();
      passed = parser.startTagPosition;
      while (text.charCodeAt(passed) > SPACE) passed++;
    }
    const end = text[parser.position - 1];
    let value = written;
    if (end !== '"' && end !== "'") {
      // sax takes the slash of <a x=1/> as part of the value, and leaves the element open.
      slashed = end === ">" && value.endsWith("/");
      if (slashed) value = value.slice(0, -1);
      const fault = explainUnquoted(name, value);
      if (fault) report.stop("bad-xml", opening, fault);
      unquoted ??= { at: opening, name, value, count: 0 };
      unquoted.count++;
    } else if (value.includes("<") && text.lastIndexOf("<", parser.position - 1) >= parser.startTagPosition) {
      const sign = isShort() ? ", which in a test is written lt, as <= is le" : " for &lt;";
      report.stop("bad-xml", opening, `the value of ${quote(name)} lacks its closing quote, or holds a <${sign}`);
    }
    while (text.charCodeAt(passed) <= SPACE) passed++;
    document.attributes.add(spell(name), locate(passed), value, parser.position - 1);
    passed = parser.position;
  };
  parser.onopentag = ({ name }) => {
    const at = opening ?? tagStart();
    opening = undefined;
    if (open.length >= limits.elementDepth) {
      report.stop("depth-limit", at, `elements nest deeper than the limit of ${figure(limits.elementDepth)}`);
    }
    if (document.count >= limits.nodes) {
      report.stop("node-limit", at, `the file has more elements than the limit of ${figure(limits.nodes)}`);
    }
    if (current >= 0 && current === document.count - 1) dropBlankText(document, current);
    starts[open.length] = parser.startTagPosition - 1;
    open.push(current);
    current = openElement(document, spell(name), at, parser.startTagPosition - 1, parser.position);
    if (!slashed) return;
    slashed = false;
    close();
    parser.tags.pop();
    parser.closedRoot = current < 0;
  };
  parser.onclosetag = close;
  parser.ontext = addText;
  parser.oncdata = addText;
  parser.ondoctype = (doctype) => {
    if (!doctype.includes("<!ENTITY")) return;
    const message = "entities declared in a DOCTYPE are refused; use a global <variable> for a value that repeats";
    report.stop("declared-entity", locate(text.indexOf("<!ENTITY")), message);
  };
  parser.onsgmldeclaration = () => report.stop("bad-xml", tagStart(), "a comment is written <!-- like this -->");
  parser.onerror = (error) => {
    const forgiven =
      error.message.startsWith("Empty document") ||
      (document.count === 0 && error.message.includes("not at the start"));
    if (forgiven) return void parser.resume();
    const [code, message] = explainSyntaxError(error, current < 0 ? undefined : elementAt(document, current));
    const offset = code === "cut-off-file" ? text.trimEnd().length : Math.max(0, parser.position - 1);
    const cause =
      code !== "cut-off-file" &&
      findCause({
        text,
        offset,
        markup: parser.startTagPosition - 1,
        open: [...open, current]
          .slice(1)
          .map((index, depth) => ({ tag: tagAt(document, index), start: starts[depth] ?? 0 })),
        closing: error.cause?.closeTag,
        nesting,
      });
    if (cause) report.stop(cause.code, locate(cause.offset), worded(cause.message));
    report.stop(code, code === "mismatched-tag" ? tagStart() : locate(offset), worded(message));
  };
  parser.write(text).close();

  if (unquoted) {
    const { at, name, value, count } = unquoted;
    const others = count > 1 ? `, and ${figure(count - 1)} more in this file` : "";
    report.add(
      "unquoted-attribute",
      at,
      `put this value in quotes, as in ${clip(name)}=${quote(value)}${others}`,
      value,
    );
  }
  if (document.count === 0) report.stop("empty-file", locate(0), "the file is empty: it holds no element");
  return elementAt(document, 0);
}

/** The engine's one copy of a text, which it compares with a literal by address. A property's name is such a copy. */
const interned = (text: string): string => Object.keys({ [text]: 0 })[0] ?? text;
