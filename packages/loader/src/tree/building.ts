import type { BuildContext, Plugin, Source, TreeNode } from "@tagcade/model";
import { coded, Fault } from "../diagnostics/fault.js";
import type { Report } from "../diagnostics/report.js";
import { nearest } from "../diagnostics/suggest.js";
import { list, quote, reasonOf } from "../diagnostics/wording.js";
import type { Sighting } from "../files/files.js";
import type { Element } from "../xml/element.js";
import { describeBuilder, type Kind } from "./grammar.js";

/** What was lost to faults while the tree was built. Later stages keep quiet about what follows from it. */
export interface Damage {
  /** Nodes that lack a child, an attribute or a value that the author meant them to have. */
  readonly nodes: Set<TreeNode>;
  /** The `name` of each element that could not be built. */
  readonly names: Set<string>;
}

/** An expression as it was typed, before it was cut into names and operators. */
export interface Formula {
  readonly text: string;
  readonly source: Source;
}

/** Most values are one number or one name, which cannot be misread. */
const ONE_TOKEN = /^(?:-?[\d.]*|[A-Za-z_][\w.]*)$/;

/** What a built-in builder is given. */
export interface OwnContext extends BuildContext {
  lookFor(path: string): Promise<Sighting>;
}

/** What the building of one file works with. */
export interface Building extends Pick<OwnContext, "read" | "readPicture" | "lookFor"> {
  readonly report: Report;
  readonly damage: Damage;
  readonly formulas: Formula[];
  /** The plug-in whose builder made a node. */
  readonly makers: Map<TreeNode, Plugin>;
  /** The root of the file that an element names. Undefined after a fault. It never rejects for one. */
  include(element: Element, kind: Kind): Promise<TreeNode | undefined>;
}

/** Stands for the value of a builder that failed. The fault is already reported. */
export const FAILED = Symbol("failed");

export const NO_CHILDREN: readonly never[] = [];
export const NO_FIELDS: Readonly<Record<string, unknown>> = Object.freeze({});

const fail: BuildContext["fail"] = (message, details) => {
  throw new Fault(String(message), details);
};

/** The value of an element or attribute, `FAILED`, or a promise of either. */
export function runBuilder(
  kind: Kind,
  written: string,
  fields: BuildContext["fields"],
  children: readonly TreeNode[],
  at: Source,
  { report, formulas, read, readPicture, lookFor }: Building,
): unknown {
  const { builder } = kind;
  const warn: BuildContext["warn"] = (message, details) =>
    report.addAs("warning", details?.code ?? "builder-warning", at, String(message), details?.near);
  try {
    const trimmed = builder.verbatim ? written : written.trim();
    const text = builder.words ? readWord(trimmed, builder.words, warn) : trimmed;
    if (builder.text && !kind.plugin && !ONE_TOKEN.test(text)) formulas.push({ text, source: at });
    if (!builder.build) return builder.socket ? fields : text;
    const context: OwnContext = { text, fields, children, read, readPicture, lookFor, fail, warn };
    const value = builder.build(context);
    return value instanceof Promise ? value.catch((error) => reportFailure(error, kind, at, report)) : value;
  } catch (error) {
    return reportFailure(error, kind, at, report);
  }
}

function reportFailure(error: unknown, kind: Kind, at: Source, report: Report): typeof FAILED {
  const { message, details } =
    error instanceof Fault ? error : new Fault(`${describeBuilder(kind)} failed: ${reasonOf(error)}`);
  report.addAs("error", details.code ?? "builder-error", at, message, details.near);
  return FAILED;
}

function readWord(text: string, words: readonly string[], warn: BuildContext["warn"]): string {
  if (words.includes(text)) return text;
  const guess = nearest(text, words);
  if (guess?.toLowerCase() === text.toLowerCase()) return forgiveCase(text, guess, warn);
  const choices = list(words.map(quote), "or");
  const message = text === "" ? `this is empty; write ${choices}` : `${quote(text)} is not ${choices}`;
  return fail(guess ? `${message}; did you mean ${quote(guess)}?` : message, coded("unknown-word", text));
}

/** `word`, with a warning if it was written in another case. */
export function forgiveCase(written: string, word: string, warn: BuildContext["warn"]): string {
  if (written !== word) warn(`write ${quote(written)} as ${quote(word)}`, coded("word-case", written));
  return word;
}
