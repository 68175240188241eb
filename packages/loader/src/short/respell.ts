// The one step from the short form to the long. It works on an element at a time, just before that is built.

import { type Form, isPair, type Source } from "@tagcade/model";
import type { Report } from "../diagnostics/report.js";
import { list, tagged } from "../diagnostics/wording.js";
import { pickSlot } from "../tree/children.js";
import type { Kind } from "../tree/grammar.js";
import type { Respell } from "../tree/open-file.js";
import { outlineOf, spellingsIn } from "../tree/spellings.js";
import { type Element, eachAttribute, elementAt, endAt, hasChildren, tagAt, viewOf } from "../xml/element.js";
import { isAssigned, splitAssignments } from "./assignments.js";
import { guard, isGuarded } from "./guards.js";
import { hoistObjects } from "./hoist.js";
import { implied } from "./implied.js";
import { childrenWithParts, type PartOf, withParts } from "./parts.js";
import { checkRowLengths, splitPair, splitWords } from "./split-text.js";
import { Wrappers } from "./wrappers.js";

/** An element on its way to the long form. */
interface Work {
  readonly element: Element;
  readonly kind: Kind;
  readonly children: (Element | number)[];
  /** Those that stay attributes: its own, and any that nothing knows, which are reported when it is built. */
  attributes: Record<string, string> | undefined;
  text: string;
  wrappers: Wrappers | undefined;
  isFaulty: boolean;
}

/** `count` hears of the elements that a text stood for, which the parser could not count. */
export function createRespell(
  form: Exclude<Form, "game">,
  partOf: PartOf,
  count: (elements: number, at: Source) => void,
  report: Report,
): Respell {
  const isShort = form === "tagcade";

  function respell(element: Element, kind: Kind): Element {
    const { respelling, attributes, index, end } = element;
    const isPlain = kind.leaf && !hasChildren(element) && (!attributes || index === end);
    if (isPlain || respelling?.isDone || (!isShort && !attributes)) return element;
    const work: Work = {
      element,
      kind,
      children: [],
      attributes,
      text: element.text,
      wrappers: undefined,
      isFaulty: false,
    };
    if (attributes && index < end) placeAttributes(work);
    let texts = element.text === "" ? NO_TEXTS : [element];
    if (hasChildren(element)) texts = [...texts, ...placeChildren(work)];
    if (isShort && texts.length > 0) placeText(texts, work);
    if (isShort && kind.builder.omitted) addOmitted(kind.builder.omitted, work);
    if (work.wrappers && kind.builder.short?.doubles) checkDouble(kind.builder.short.doubles, work);
    const { tag, source, document } = element;
    const done = { children: work.children, isDone: true, isFaulty: work.isFaulty, fields: respelling?.fields };
    return { tag, attributes: work.attributes, text: work.text, source, document, index, end, respelling: done };
  }

  /** Gives the parts that stand among them and hold text. */
  function placeChildren(work: Work): Element[] {
    const { element, kind, children } = work;
    const { document, index, end, respelling } = element;
    const texts: Element[] = [];
    const met = (part: Element): unknown => part.text.trim() !== "" && texts.push(part);
    if (kind.builder.type === "game" || respelling?.children) {
      const written = childrenWithParts(element, partOf, met);
      for (const child of kind.builder.type === "game" ? hoistObjects(written, partOf) : written)
        placeChild(child, work);
      return texts;
    }
    for (let at = index + 1; at < end; at = endAt(document, at)) {
      const slot = kind.slots.get(tagAt(document, at));
      // Most stand as they are, and a group may have 200,000.
      if (slot && !slot.guest && !slot.kind.builder.short) children.push(at);
      else withParts(elementAt(document, at), partOf, (child) => placeChild(child, work), met);
    }
    return texts;
  }

  function placeAttributes(work: Work): void {
    const { element, kind } = work;
    const spellings = spellingsIn(kind, form).attributes;
    work.attributes = undefined;
    eachAttribute(element, (name, text, at) => {
      const spelling = spellings.get(name);
      const assigns = kind.builder.short?.assigns;
      if (spelling?.isAttribute && spelling.wrapper) wrappersOf(work).addAttribute(spelling.wrapper, name, text, at);
      else if (spelling && !spelling.isAttribute) {
        // An empty path would be read as a tag with no content.
        if (spelling.node.builder.includes && text.trim() === "") refuseEmpty(name, at, work);
        else if (!spelling.wrapper && !spelling.node.builder.short)
          work.children.push(implied(element, name, at, text));
        else placeChild(implied(element, name, at, text), work);
      } else if (isShort && assigns?.tag && isAssigned(name, kind)) {
        work.children.push(implied(element, assigns.tag, at, text, { [assigns.attribute]: name }));
      } else {
        work.attributes ??= Object.create(null) as Record<string, string>;
        work.attributes[name] = text;
      }
    });
  }

  function refuseEmpty(name: string, at: Source, work: Work): void {
    report.add("bad-value", at, `this is empty; write the path of a ${name} file`);
    work.isFaulty = true;
  }

  function placeChild(child: Element, work: Work): void {
    const spelling = isShort ? spellingsIn(work.kind, form).children.get(child.tag) : undefined;
    const kind = (child.attributes?.type !== undefined && pickSlot(child, work.kind)?.kind) || spelling?.node;
    const short = isShort ? kind?.builder.short : undefined;
    if (kind && spelling?.wrapper) wrap(child, kind, spelling.wrapper, work);
    else if (kind && short?.wrapper === "merged") wrappersOf(work).merge(respell(child, kind));
    else if (kind && isShort && isGuarded(child, kind))
      work.children.push(guard(child, (bare) => splitAssignments(bare, kind)));
    else if (kind && short) for (const each of splitAssignments(child, kind)) work.children.push(each);
    else work.children.push(child);
  }

  function wrap(child: Element, kind: Kind, wrapper: string, work: Work): void {
    const isNamed = work.kind.slots.get(wrapper)?.kind.builder.short?.wrapper === "named";
    const { name, ...others } = child.attributes ?? {};
    if (!isNamed) wrappersOf(work).addChild(wrapper, child);
    else if (!name?.trim() || spellingsIn(kind, form).attributes.has("name"))
      wrappersOf(work).addChild(wrapper, child, "");
    else wrappersOf(work).addChild(wrapper, { ...child, attributes: others }, name.trim());
  }

  function placeText(texts: readonly Element[], work: Work): void {
    const { element, kind, children } = work;
    const splits = kind.builder.short?.splits;
    work.text = texts.reduce((all, { text }) => all + text, "");
    if (kind.leaf || work.text.trim() === "") return;
    if (splits) {
      count(work.text.match(/[^ \t\n]+/g)?.length ?? 0, element.source);
      const pieces = texts.flatMap((each) => splitWords(each, splits));
      const written = splits.isRows && childrenTagged(splits.tag, work)[0];
      if (written) {
        const message = `${tagged(element.tag)} takes its rows as text or as ${tagged(splits.tag)}s, not both`;
        report.add("conflicting-parts", written.source, message);
      }
      work.isFaulty ||= Boolean(written) || (splits.isRows === true && !checkRowLengths(pieces, report));
      if (!work.isFaulty) for (const piece of pieces) children.push(piece);
    } else {
      const tags = halvesOf(kind);
      if (tags.length === 0) return;
      const halves = splitPair(element, work.text, tags, report);
      work.isFaulty ||= !halves;
      for (const half of halves ?? []) children.push(half);
    }
    work.text = "";
  }

  function checkDouble({ tag, names }: { tag: string; names: readonly string[] }, work: Work): void {
    if (!work.wrappers?.has(tag)) return;
    const all = childrenTagged(tag, work);
    const own = all.find(({ respelling }) => respelling?.isDone);
    if (!own) return;
    work.children.unshift(...work.children.splice(work.children.indexOf(own), 1));
    if (all.length === 1) return;
    const fault = `a ${tagged(work.element.tag)} with a ${list(names, "or")} is its own ${tag}, and this one has a ${tagged(tag)} too`;
    report.add("conflicting-parts", own.source, `${fault}; move this into a ${tagged(tag)}`);
    work.children.shift();
    work.isFaulty = true;
  }

  return respell;
}

const NO_TEXTS: readonly Element[] = [];

function wrappersOf(work: Work): Wrappers {
  work.wrappers ??= new Wrappers(work.element, work.children);
  return work.wrappers;
}

function addOmitted(omitted: Readonly<Record<string, string>>, work: Work): void {
  const { element, children } = work;
  for (const [tag, text] of Object.entries(omitted)) {
    if (childrenTagged(tag, work).length === 0) children.push(implied(element, tag, element.source, text));
  }
}

function childrenTagged(tag: string, { element, children }: Work): Element[] {
  return children.map((child) => viewOf<never>(child, element.document)).filter((child) => child.tag === tag);
}

const pairs = new WeakMap<Kind, readonly string[]>();

/** The tags of its two children, if it is a pair. */
function halvesOf(kind: Kind): readonly string[] {
  let tags = pairs.get(kind);
  if (!tags) {
    const outline = outlineOf(kind);
    tags = isPair(outline) ? [...outline.children.keys()] : [];
    pairs.set(kind, tags);
  }
  return tags;
}
