// Attributes that are a name and its value.

import type { Source } from "@tagcade/model";
import { FOR_EDITORS } from "../tree/attributes.js";
import type { Kind } from "../tree/grammar.js";
import { type Element, eachAttribute, hasChildren } from "../xml/element.js";
import { implied } from "./implied.js";

/** Whether an attribute that a kind does not declare is one that it assigns. */
export function isAssigned(name: string, { builder, attributes }: Kind): boolean {
  return builder.short?.assigns !== undefined && !attributes?.has(name) && name !== "type" && !FOR_EDITORS.test(name);
}

const JOINED = { fields: { isJoined: true } };

/** A command for each value that one assigns. What is left of the command itself comes first, if anything is. */
export function splitAssignments(element: Element, kind: Kind): Element[] {
  const { tag, attribute } = kind.builder.short?.assigns ?? {};
  if (tag !== undefined || attribute === undefined) return [element];
  const kept: Record<string, string> = {};
  const assigned: [name: string, text: string, at: Source][] = [];
  eachAttribute(element, (name, text, at) => {
    if (isAssigned(name, kind)) assigned.push([name, text, at]);
    else kept[name] = text;
  });
  if (assigned.length === 0) return [element];
  const { type, ...others } = kept;
  const isLeft = Object.keys(others).length > 0 || element.text.trim() !== "" || hasChildren(element);
  const commands = assigned.map(([name, text, at], index) =>
    implied(
      element,
      element.tag,
      at,
      text,
      { ...(type && { type }), [attribute]: name },
      isLeft || index > 0 ? JOINED : undefined,
    ),
  );
  return isLeft ? [{ ...element, attributes: kept }, ...commands] : commands;
}
