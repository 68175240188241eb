import type { Report } from "../diagnostics/report.js";
import { nearest } from "../diagnostics/suggest.js";
import { clip, list, quote, tagged } from "../diagnostics/wording.js";
import type { Element } from "../xml/element.js";
import type { Kind } from "./grammar.js";
import { NO_CHILDREN, NO_FIELDS } from "./nodes.js";
import type { OpenFile } from "./open-file.js";
import { FAILED, runBuilder } from "./run-builder.js";

/** Namespace declarations and schema hints serve editors, and mean nothing to the game. */
const FOR_EDITORS = /^xmlns:|:(?:noNamespaceSchemaLocation|schemaLocation)$/;

/** Reads an element's attributes into `fields`. False if any is faulty or missing. `typed` says that `type` is spent. */
export function readAttributes(
  element: Element,
  kind: Kind,
  typed: boolean,
  fields: Record<string, unknown>,
  file: OpenFile,
): boolean {
  const { tag, attributes = {}, source } = element;
  const slots = kind.attributes;
  let sound = true;
  let lost = false;
  for (const written in attributes) {
    const text = attributes[written] ?? "";
    if ((typed && written === "type") || written === "__proto__") continue;
    if (!slots) {
      fields[written] = text;
      continue;
    }
    let name: string | undefined = written;
    if (!slots.has(name)) {
      if (FOR_EDITORS.test(name)) continue;
      name =
        lost && isOlderStyle(written, text, kind)
          ? undefined
          : reportUnknownAttribute(element, written, kind, file.report);
      lost ||= name === undefined;
    }
    const slot = slots.get(name ?? "");
    const value = slot ? runBuilder(slot.kind, text, NO_FIELDS, NO_CHILDREN, source, file) : FAILED;
    if (name === undefined || value === FAILED) sound = false;
    else fields[name] = value;
    if (written === "name" && value === FAILED) file.damage.names.add(text.trim());
  }
  if (lost || !slots) return sound;
  for (const [name, { optional }] of slots) {
    if (optional || name in attributes || name in fields) continue;
    file.report.add("missing-attribute", source, `${tagged(tag)} needs the attribute ${name}="…"`, name);
    sound = false;
  }
  return sound;
}

const CALL = /^\s*([\w.]+)\s*\(/;

function isOlderStyle(name: string, text: string, { slots, leaf }: Kind): boolean {
  return slots.get(name)?.guest === false || (leaf && name === "value") || (CALL.test(text) && slots.size > 0);
}

/** Reports an attribute that the element does not take, and gives the one that was probably meant. */
function reportUnknownAttribute(element: Element, name: string, kind: Kind, report: Report): string | undefined {
  const { tag, attributes = {}, source } = element;
  const text = attributes[name] ?? "";
  const known = [...(kind.attributes?.keys() ?? [])];
  const guess = nearest(
    name,
    known.filter((each) => !(each in attributes)),
  );
  if (guess === undefined && isOlderStyle(name, text, kind)) {
    const fix = `${clip(name)}=${quote(text)} is the older style; write ${newerStyle(name, text, kind)} inside ${tagged(tag)}`;
    const others = Object.keys(attributes).filter((each) => each !== name && kind.slots.has(each));
    report.add(
      "older-style",
      source,
      others.length > 0 ? `${fix}, and likewise ${list(others.map(tagged), "and")}` : fix,
      name,
    );
    return undefined;
  }
  const takes = known.length > 0 ? `it takes ${list(known.map(quote), "and")}` : "it takes none";
  const fix = guess ? `did you mean ${quote(guess)}?` : takes;
  report.add("unknown-attribute", source, `${tagged(tag)} has no attribute ${quote(name)}; ${fix}`, name);
  return guess;
}

function newerStyle(name: string, text: string, { slots }: Kind): string {
  if (slots.has(name)) return `<${name}>${clip(text)}</${name}>`;
  const called = CALL.exec(text)?.[1]?.split(".").at(-1);
  if (called === undefined || name === "value") return clip(text);
  return slots.has(called) ? `<${called}/>` : "it as an element";
}
