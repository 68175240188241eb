/** A place in a file. Lines and columns count from 1. */
export interface Source {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** Something wrong with a file, found while loading, validating or playing it. */
export interface Diagnostic extends Source {
  readonly severity: "error" | "warning";
  /** A stable kebab-case name for the kind of fault, such as `unknown-tag`. */
  readonly code: string;
  /** One line. It may quote the file, so show it through `formatDiagnostic` or as plain text. */
  readonly message: string;
}

/** A longer source line is cut to this many characters around the fault. */
const EXCERPT_WIDTH = 120;

const CONTROLS = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Replaces each character that could drive a terminal or reorder a line with one visible mark. */
export function markControls(text: string): string {
  return text.replace(CONTROLS, (control) => {
    const code = control.charCodeAt(0);
    return code < 0x20 ? String.fromCharCode(0x2400 + code) : "\ufffd";
  });
}

/** What `formatDiagnostic` needs to quote the file. */
export interface Excerpt {
  /** The text of the diagnostic's line. */
  readonly line: string;
  /** How many terminal cells a text takes, to put the caret under wide characters. By default, its length. */
  readonly measure?: (text: string) => number;
}

/**
 * Writes `file:line:column: error: message [code]`, safe to print. With an excerpt, the source line and a caret follow.
 *
 * @example
 * for (const diagnostic of error.diagnostics) console.error(formatDiagnostic(diagnostic));
 */
export function formatDiagnostic(diagnostic: Diagnostic, excerpt?: Excerpt): string {
  const { file, line, column, severity, message, code } = diagnostic;
  const heading = markControls(`${file}:${line}:${column}: ${severity}: ${message} [${code}]`);
  // `diagnostics.map(formatDiagnostic)` passes an index here.
  return typeof excerpt === "object" ? `${heading}\n${quote(excerpt, line, column - 1)}` : heading;
}

function quote({ line, measure = (text) => text.length }: Excerpt, number: number, offset: number): string {
  const start = line.length > EXCERPT_WIDTH ? Math.max(0, offset - EXCERPT_WIDTH / 2) : 0;
  const end = start + EXCERPT_WIDTH;
  const show = (text: string): string => markControls(text.replaceAll("\t", "  "));
  const before = (start > 0 ? "…" : "") + show(line.slice(start, offset));
  const after = show(line.slice(offset, end)) + (end < line.length ? "…" : "");
  return `  ${number} | ${before}${after}\n  ${" ".repeat(String(number).length)} | ${" ".repeat(measure(before))}^`;
}
