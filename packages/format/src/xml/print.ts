// The one layout.

import { type Comment, type Element, isCommented, isWritten, ROW } from "./element.js";

const WIDTH = 120;
const INDENT = "  ";

/** The lines of some elements, each ended by `\n`. */
export function print(elements: readonly Element[]): string {
  const lines: string[] = [];
  printAll(elements, "", undefined, lines);
  return `${lines.join("\n")}\n`;
}

function printAll(elements: readonly Element[], indent: string, packing: Element["packing"], lines: string[]): void {
  const room = WIDTH - indent.length;
  let run: string[] = [];
  const endRun = (): void => {
    const fits = run.reduce((sum, each) => sum + each.length, 0) <= room;
    for (const line of fits || packing === "fill" ? filled(run, "", room) : run) lines.push(indent + line);
    run = [];
  };
  for (const [index, element] of elements.entries()) {
    const isSpaced = element.isSpaced && index > 0;
    const packed =
      packing &&
      element.children.length === 0 &&
      !element.isAlone &&
      !isCommented(element) &&
      isWritten(element) &&
      oneLine(element, room);
    if (isSpaced || !packed) endRun();
    if (isSpaced && lines.at(-1) !== "") lines.push("");
    if (packed) {
      run.push(packed);
      continue;
    }
    for (const comment of element.before) printComment(comment, indent, lines);
    if (isWritten(element)) printElement(element, indent, lines);
    for (const { markup } of element.after) lines.push(`${lines.pop()} ${indented(markup, indent)}`);
  }
  endRun();
}

function printComment({ markup, isApart }: Comment, indent: string, lines: string[]): void {
  lines.push(indent + indented(markup, indent));
  if (isApart) lines.push("");
}

const indented = (markup: string, indent: string): string => markup.replace(/\n(?!\n)/g, `\n${indent}`);

function printElement(element: Element, indent: string, lines: string[]): void {
  const { tag, text, children } = element;
  const whole = tag === ROW ? escapeText(text) : oneLine(element, WIDTH - indent.length);
  if (whole !== undefined) lines.push(indent + whole);
  else if (children.length === 0)
    printOpening(element, text === "" ? "/>" : `>${escapeText(text)}</${tag}>`, indent, lines);
  else {
    printOpening(element, `>${escapeText(text)}`, indent, lines);
    printAll(children, indent + INDENT, element.packing, lines);
    lines.push(`${indent}</${tag}>`);
  }
}

/** Attributes that do not fit go on under the first. */
function printOpening({ tag, attributes, list }: Element, ending: string, indent: string, lines: string[]): void {
  const start = `${indent}<${tag}`;
  const room = WIDTH - start.length - 1;
  const pieces = [...attributes].flatMap(([name, value]) => {
    const written = attribute(name, value);
    return name === list && written.length + ending.length > room ? written.split(" ") : written;
  });
  if (pieces.length === 0) return void lines.push(start + ending);
  pieces.push(pieces.pop() + ending);
  filled(pieces, " ", room).forEach((line, index) => {
    lines.push(`${index === 0 ? start : " ".repeat(start.length)} ${line}`);
  });
}

/** As many pieces on each line as fit. */
function filled(pieces: readonly string[], between: string, room: number): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    if (last === undefined || last.length + between.length + piece.length > room) lines.push(piece);
    else lines[lines.length - 1] = last + between + piece;
  }
  return lines;
}

/** Undefined unless it fits, and reads well so: it holds one thing, or a list of simple ones. */
function oneLine(element: Element, room: number): string | undefined {
  const { tag, attributes, text, children, packing } = element;
  if (tag === ROW) return escapeText(text);
  if (room < 0 || (children.length > 1 && !packing)) return undefined;
  let line = `<${tag}`;
  for (const [name, value] of attributes) line += ` ${attribute(name, value)}`;
  let inside = escapeText(text);
  for (const child of children) {
    if (!isWritten(child) || isCommented(child) || (child.isSpaced && child !== children[0])) return undefined;
    if (child.children.length > 0 && (children.length > 1 || (child.packing && !packing))) return undefined;
    const piece = oneLine(child, room - line.length - inside.length);
    if (piece === undefined) return undefined;
    inside += piece;
  }
  line += inside === "" ? "/>" : `>${inside}</${tag}>`;
  return line.length <= room ? line : undefined;
}

const NAMED: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

const reference = (character: string): string => NAMED[character] ?? `&#${character.charCodeAt(0)};`;

const escapeText = (text: string): string => text.replace(/[&<\r]|(?<=\]\])>/g, reference);

function attribute(name: string, value: string): string {
  const escaped = value.replace(/[&<\t\n\r]/g, reference);
  const isQuoted = value.includes('"') && !value.includes("'");
  return isQuoted ? `${name}='${escaped}'` : `${name}="${escaped.replace(/"/g, reference)}"`;
}
