import type { Source, TreeNode } from "@tagcade/model";
import { showInvisible } from "./invisible.js";

const QUOTED_LENGTH = 60;
const LISTED = 32;

/** Text from the file, cut short where it would swamp a message, and with nothing in it that cannot be seen. */
export function clip(text: string): string {
  return showInvisible(text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text);
}

export function quote(text: string): string {
  return `"${clip(text)}"`;
}

export function tagged(tag: string): string {
  return `<${clip(tag)}>`;
}

/** `a, b or c`. */
export function list(items: readonly string[], joint: "and" | "or", most = LISTED): string {
  const shown = items.length > most ? [...items.slice(0, most - 1), `${figure(items.length - most + 1)} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} ${joint} ${shown.at(-1)}`;
}

/** `200,000`. `toLocaleString` would load the locale tables. */
export function figure(value: number): string {
  return Number.isSafeInteger(value) ? String(value).replace(/\B(?=(\d{3})+$)/g, ",") : String(value);
}

export function place({ line, column }: Source): string {
  return `line ${line}, column ${column}`;
}

/** `<group name="lane">`, or the bare tag. */
export function opening(tag: TreeNode["tag"], name: unknown): string {
  return typeof name === "string" ? `<${clip(tag)} name=${quote(name)}>` : tagged(tag);
}

export function slashAdvice(path: string): string {
  return `write this path with /, as ${quote(path.replaceAll("\\", "/"))}`;
}

/** What a program passed, such as `5`, `the string "5"` or `a Promise`. */
export function kindOf(value: unknown): string {
  if (value === undefined || value === null || typeof value === "number") return String(value);
  if (typeof value === "string") return `the string ${quote(value)}`;
  const tag = typeof value === "object" ? Object.prototype.toString.call(value).slice(8, -1) : typeof value;
  return `${/^[AEIO]/.test(tag) ? "an" : "a"} ${tag}`;
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Messages are written about the long form. This names a tag as the attribute that stood for it, and shortens advice. */
export function inAuthorsSpelling(message: string, attribute: string | undefined, isShort: boolean): string {
  const advised = isShort ? message.replace(/(?<= )<(?!type>)([a-z]+)>([\w.]+)<\/\1>/g, '$1="$2"') : message;
  return attribute === undefined ? advised : advised.replaceAll(tagged(attribute), quote(attribute));
}
