import type { Kind } from "../tree/grammar.js";
import { type Element, eachAttribute } from "../xml/element.js";
import { implied } from "./implied.js";

/** Whether it is a command with an `if` that it does not take itself. */
export const isGuarded = ({ attributes }: Element, kind: Kind): boolean =>
  attributes?.if !== undefined && kind.builder.under?.includes("commands") === true && !kind.attributes?.has("if");

/** The `<if test>` that such a command stands for. `expand` gives the commands that it is without its `if`. */
export function guard(command: Element, expand: (bare: Element) => Element[]): Element {
  const { if: _, ...attributes } = command.attributes ?? {};
  const children = expand({ ...command, attributes });
  eachAttribute(command, (name, text, at) => {
    if (name === "if") children.unshift(implied(command, "test", at, text));
  });
  return implied(command, "if", { ...command.source }, "", undefined, { children, isDone: true });
}
