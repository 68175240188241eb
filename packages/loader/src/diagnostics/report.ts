import type { Diagnostic, Source } from "@tagcade/model";
import { type Code, severityOf } from "./codes.js";
import { createNarrower, type Near } from "./places.js";
import { figure, inAuthorsSpelling } from "./wording.js";

/** A function where the words cost something: it is not called for a fault that was already reported. */
export type Message = string | (() => string);

/** Thrown when a load cannot go on. The reason is already in the report. */
export class Stop {}

/** Collects the diagnostics of one load. One code at one word of one element is kept once, however often it is met. */
export interface Report {
  /** `near` is what the caret should point at in the element. */
  add(code: Code, at: Source, message: Message, near?: Near): void;
  /** As `add`, for a code that a builder chose. */
  addAs(severity: Diagnostic["severity"], code: string, at: Source, message: Message, near?: Near): void;
  /** Makes one error, in these words, of those that came of cutting up `name` in an expression. False if there are none. */
  reword(at: Source, name: string, message: () => string): boolean;
  stop(code: Code, at: Source, message: string): never;
  failed(): boolean;
  /** All that was reported, sorted by place. In the short form, its advice is spelt so too. */
  sorted(sources: ReadonlyMap<string, string>, isShort: boolean): Diagnostic[];
}

interface Entry {
  diagnostic: Diagnostic;
  near?: Near;
  readonly at?: Source;
}

/** Whether an error is about a piece of `name`. The parser gives up at a piece, and so knows of no name. */
function isAbout({ diagnostic: { code }, near }: Entry, name: string): boolean {
  if (code !== "unknown-name" && code !== "unknown-variable") return code === "bad-expression";
  return String(near)
    .split(".")
    .some((piece) => name.includes(piece));
}

export function createReport(limit: number): Report {
  let entries: Entry[] = [];
  const seen = new Map<Source, Set<string>>();
  const counts = { error: 0, warning: 0 };

  const addAs: Report["addAs"] = (severity, code, at, message, near) => {
    if (counts[severity] > limit) return;
    const keys = seen.get(at) ?? new Set();
    const key = `${code} ${near}`;
    if (keys.has(key)) return;
    seen.set(at, keys.add(key));
    if (++counts[severity] <= limit) {
      const line = (typeof message === "string" ? message : message()).replace(/\s*\n\s*/g, " ");
      entries.push({ diagnostic: { severity, code, message: line, ...at }, near, at });
      return;
    }
    const excess = `there are more than ${figure(limit)} ${severity}s, so the rest are not shown`;
    entries.push({ diagnostic: { severity, code: `too-many-${severity}s`, message: excess, ...at } });
    if (severity === "error") throw new Stop();
  };

  return {
    addAs,
    add: (code, at, message, near) => addAs(severityOf(code), code, at, message, near),
    reword(at, name, message) {
      const [first, ...echoes] = seen.has(at) ? entries.filter((each) => each.at === at && isAbout(each, name)) : [];
      if (!first) return false;
      first.diagnostic = { ...first.diagnostic, message: message() };
      first.near = name;
      entries = entries.filter((each) => !echoes.includes(each));
      return true;
    },
    stop(code, at, message) {
      addAs("error", code, at, message);
      throw new Stop();
    },
    failed: () => counts.error > 0,
    sorted(sources, isShort) {
      const narrowers = new Map([...sources].map(([file, text]) => [file, createNarrower(text)]));
      return entries
        .sort((a, b) => byPlace(a.diagnostic, b.diagnostic))
        .map(({ diagnostic, near = "" }) => {
          const { source, attribute } = narrowers.get(diagnostic.file)?.(diagnostic, near) ?? {};
          return { ...diagnostic, message: inAuthorsSpelling(diagnostic.message, attribute, isShort), ...source };
        })
        .sort(byPlace);
    },
  };
}

/** For work whose faults would be guesses, or will be found again. It still stops at a limit. */
export function silenced(report: Report): Report {
  return { ...report, add() {}, addAs() {} };
}

function byPlace(a: Source, b: Source): number {
  return Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line || a.column - b.column;
}
