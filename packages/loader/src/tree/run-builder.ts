import type { BuildContext, Source, TreeNode } from "@tagcade/model";
import { coded, Fault } from "../diagnostics/fault.js";
import { forgiveCase } from "../diagnostics/letter-case.js";
import type { Report } from "../diagnostics/report.js";
import { warnAt } from "../diagnostics/report-fault.js";
import { nearest } from "../diagnostics/suggest.js";
import { list, quote, reasonOf } from "../diagnostics/wording.js";
import { describeBuilder, type Kind } from "./grammar.js";
import type { OpenFile } from "./open-file.js";

/** Most values are one number or one name, which cannot be misread. */
const ONE_TOKEN = /^(?:-?[\d.]*|[A-Za-z_][\w.]*)$/;

/** What a built-in builder is given. */
export interface BuiltInContext extends BuildContext, Pick<OpenFile, "lookFor" | "need" | "importFile"> {}

/** Stands for the value of a builder that failed. The fault is already reported. */
export const FAILED = Symbol("failed");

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
  { report, formulas, read, measure, importFile, lookFor, need }: OpenFile,
): unknown {
  const { builder } = kind;
  const warn = warnAt(at, report);
  try {
    const trimmed = builder.verbatim ? written : written.trim();
    const text = builder.words ? readWord(trimmed, builder.words, warn) : trimmed;
    if (builder.text && !kind.plugin && !ONE_TOKEN.test(text)) formulas.push({ text, source: at });
    if (!builder.build) return builder.socket ? fields : text;
    const readPicture: BuildContext["readPicture"] = (path) => measure(path, warn);
    const context: BuiltInContext = {
      text,
      fields,
      children,
      read,
      readPicture,
      importFile,
      lookFor,
      need,
      fail,
      warn,
    };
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
