import type { Form, Shorthand } from "@tagcade/model";
import { nearest } from "../diagnostics/suggest.js";
import { clip, list, quote, tagged } from "../diagnostics/wording.js";
import type { Element } from "../xml/element.js";
import type { Kind } from "./grammar.js";
import { NO_CHILDREN, NO_FIELDS } from "./nodes.js";
import type { OpenFile } from "./open-file.js";
import { FAILED, runBuilder } from "./run-builder.js";
import { spellingsIn } from "./spellings.js";

/** Namespace declarations and schema hints serve editors, and mean nothing to the game. */
export const FOR_EDITORS = /^xmlns:|:(?:noNamespaceSchemaLocation|schemaLocation)$/;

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
    const at = element.respelling?.places?.[written] ?? source;
    if ((typed && written === "type") || written === "__proto__") continue;
    if (!slots) {
      fields[written] = text;
      continue;
    }
    let name: string | undefined = written;
    if (!slots.has(name)) {
      if (FOR_EDITORS.test(name)) continue;
      name =
        lost && file.form === "game" && isOlderStyle(written, text, kind)
          ? undefined
          : reportUnknownAttribute({ ...element, source: at }, written, kind, file);
      lost ||= name === undefined;
    }
    const slot = slots.get(name ?? "");
    const value = slot ? runBuilder(slot.kind, text, NO_FIELDS, NO_CHILDREN, at, file) : FAILED;
    if (name === undefined || value === FAILED) sound = false;
    else fields[name] = value;
    if (written === "name" && value === FAILED) file.damage.names.add(text.trim());
  }
  if (lost || !slots) return sound;
  for (const [name, { optional }] of slots) {
    if (optional || name in attributes || name in fields) continue;
    const assigned =
      kind.builder.short?.assigns?.attribute === name ? `a name and its value, as in <${tag} score="1"/>, or ` : "";
    file.report.add("missing-attribute", source, `${tagged(tag)} needs ${assigned}the attribute ${name}="…"`, name);
    sound = false;
  }
  return sound;
}

const CALL = /^\s*([\w.]+)\s*\(/;

function isOlderStyle(name: string, text: string, { slots, leaf }: Kind): boolean {
  return slots.get(name)?.guest === false || (leaf && name === "value") || (CALL.test(text) && slots.size > 0);
}

/** Reports an attribute that the element does not take, and gives the one that was probably meant. */
function reportUnknownAttribute(
  element: Element,
  name: string,
  kind: Kind,
  { report, form }: OpenFile,
): string | undefined {
  const { tag, attributes = {}, source } = element;
  const text = attributes[name] ?? "";
  const known = [...spellingsIn(kind, form).attributes.keys()];
  const guess = nearest(
    name,
    known.filter((each) => !(each in attributes)),
  );
  const advice = form === "game" ? undefined : adviseElement(tag, name, text, kind, form);
  if (advice) {
    report.add("unknown-attribute", source, `${tagged(tag)} has no attribute ${quote(name)}; ${advice}`, name);
    return undefined;
  }
  if (guess === undefined && form !== "tagcade" && isOlderStyle(name, text, kind)) {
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
  const isVariable = form === "tagcade" && kind.slots.has("variables") && /^-?[\d.]+$/.test(text);
  const declared = isVariable ? `for a variable, write <variables ${clip(name)}=${quote(text)}/> inside it; ` : "";
  const fix = guess ? `did you mean ${quote(guess)}?` : declared + takes;
  report.add("unknown-attribute", source, `${tagged(tag)} has no attribute ${quote(name)}; ${fix}`, name);
  return guess;
}

/** Where attributes stand for children: what to write for one that cannot. */
function adviseElement(tag: string, name: string, text: string, kind: Kind, form: Form): string | undefined {
  const { short, advice = {} } = kind.builder;
  if (name === "name" && text.trim() === "") return "a name cannot be empty, so leave it out";
  if (short?.assigns) return adviseLongAssignment(tag, name, text, short.assigns);
  if (form === "tagcade" && Object.hasOwn(advice, name)) return advice[name];
  if (!spellingsIn(kind, form).children.has(name)) return undefined;
  if (name === "type") return `that attribute picks a builder, so write <type>${clip(text)}</type> inside it`;
  return `${tagged(name)} is no plain value, so write it as an element inside`;
}

/** For a variable whose name the tag uses itself. */
export function adviseLongAssignment(
  own: string,
  name: string,
  text: string,
  { tag = own, attribute }: NonNullable<Shorthand["assigns"]>,
): string {
  return `for a variable of that name, write <${tag} ${attribute}=${quote(name)}>${clip(text)}</${tag}>`;
}

function newerStyle(name: string, text: string, { slots }: Kind): string {
  if (slots.has(name)) return `<${name}>${clip(text)}</${name}>`;
  const called = CALL.exec(text)?.[1]?.split(".").at(-1);
  if (called === undefined || name === "value") return clip(text);
  return slots.has(called) ? `<${called}/>` : "it as an element";
}
