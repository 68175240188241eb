import type { TreeNode } from "@tagcade/model";
import { silenced } from "../diagnostics/report.js";
import { quote, tagged } from "../diagnostics/wording.js";
import { countChildren, type Element, hasChildren, namesWithin, nextChild } from "../xml/element.js";
import { readAttributes } from "./attributes.js";
import { admitChild, type ChildTally, checkRequired, pickSlot, reportUnknownChild, tagsTaken } from "./children.js";
import type { Kind } from "./grammar.js";
import { NO_CHILDREN, NO_FIELDS } from "./nodes.js";
import type { OpenFile } from "./open-file.js";
import { FAILED, runBuilder } from "./run-builder.js";

/** Only an element with a builder that reads a file, and those around it, wait for anything. */
type Built = TreeNode | Promise<TreeNode>;

/** Builds an element and all that is in it. A faulty one still gives a node, so that the rest can be checked. */
export function buildElement(written: Element, kind: Kind, file: OpenFile, tag = written.tag, typed = false): Built {
  if (kind.builder.type === "puppet" && !hasChildren(written) && file.isImported(written.text.trim()))
    return buildImport(written, kind, file, tag, typed);
  const element = file.respell ? file.respell(written, kind) : written;
  const { builder } = kind;
  if (builder.includes && !hasChildren(element) && element.text.trim() !== "")
    return buildInclude(element, kind, file, tag, typed);
  const hasAttributes = element.attributes !== undefined || kind.needsAttributes;
  if (kind.leaf && !hasAttributes && !hasChildren(element)) {
    const { text, source } = element;
    const node = { tag, type: builder.type, value: undefined, children: NO_CHILDREN, source } as Unfinished<unknown>;
    if (kind.plugin !== undefined) file.makers.set(node, kind.plugin);
    return settle(runBuilder(kind, text, NO_FIELDS, NO_CHILDREN, source, file), node, file);
  }
  // Most members have no field, and so need no object for them.
  const fields: Record<string, unknown> = hasAttributes || kind.leaf || builder.build ? {} : NO_FIELDS;
  if (element.respelling?.fields) Object.assign(fields, element.respelling.fields);
  const attributesSound = !hasAttributes || readAttributes(element, kind, typed, fields, file);
  const first = new Array<Element | undefined>(kind.slots.size);
  const tally: ChildTally = {
    parent: element,
    kind,
    form: file.form,
    first,
    furthest: undefined,
    rank: -1,
    lost: element.respelling?.isFaulty ?? false,
  };
  const built = buildChildren(tally, file);
  const whole = checkText(element, kind, file) && attributesSound && !tally.lost && checkRequired(tally, file.report);
  const node = { tag, type: builder.type, value: fields, children: built, source: element.source } as Unfinished<
    typeof fields
  >;
  if (kind.plugin !== undefined) file.makers.set(node, kind.plugin);
  if (!whole) file.damage.nodes.add(node);
  if (!built.some(isPending)) return finish(node, element, kind, whole, file);
  return finishLater(node, element, kind, whole, file);
}

async function buildInclude(
  element: Element,
  kind: Kind,
  file: OpenFile,
  tag: string,
  typed: boolean,
): Promise<TreeNode> {
  const sound = readAttributes(element, kind, typed, {}, file);
  const root = await file.include(element, kind);
  const { text, source } = element;
  const node = {
    tag,
    type: kind.builder.type,
    value: text.trim(),
    children: root?.children ?? NO_CHILDREN,
    source,
  } as TreeNode;
  if (!sound || !root || file.damage.nodes.has(root)) file.damage.nodes.add(node);
  return node;
}

/** Such an include may give a name and a scale, which are children as in any other puppet. */
async function buildImport(
  element: Element,
  kind: Kind,
  file: OpenFile,
  tag: string,
  typed: boolean,
): Promise<TreeNode> {
  const { text, source } = element;
  const { name, scale, ...attributes } = element.attributes ?? {};
  const sound = readAttributes({ ...element, attributes }, kind, typed, {}, file);
  const given = Object.entries({ name, scale }).flatMap(([tag, text]) => {
    const leaf = kind.slots.get(tag)?.kind;
    if (text === undefined || !leaf) return [];
    const node = {
      tag,
      type: leaf.builder.type,
      value: undefined,
      children: NO_CHILDREN,
      source,
    } as Unfinished<unknown>;
    return settle(runBuilder(leaf, text, NO_FIELDS, NO_CHILDREN, source, file), node, file) as TreeNode;
  });
  const content = await file.importPuppet(text.trim(), source);
  const children = content ? [...given, content] : given;
  const node = { tag, type: kind.builder.type, value: text.trim(), children, source } as TreeNode;
  if (!sound || !content) file.damage.nodes.add(node);
  return node;
}

async function finishLater(...[node, ...rest]: Parameters<typeof finish>): Promise<TreeNode> {
  return finish(Object.assign(node, { children: await Promise.all(node.children) }), ...rest);
}

const isPending = (built: Built): boolean => "then" in built;

/** No type can tell what a builder will make, so a node is taken on trust from the start. */
type Unfinished<Value> = TreeNode & { value: Value };

function buildChildren(tally: ChildTally, own: OpenFile): readonly Built[] {
  if (!hasChildren(tally.parent)) return NO_CHILDREN;
  const built = listOf(countChildren(tally.parent));
  let count = 0;
  for (let seen = 0, child = nextChild(tally.parent); child; child = nextChild(tally.parent, child, ++seen)) {
    const file = child.document === tally.parent.document ? own : { ...own.beside(child.document), report: own.report };
    const picked = pickSlot(child, tally.kind);
    const tag = picked ? child.tag : reportUnknownChild(child, tally, file.report);
    const slot = picked ?? tally.kind.slots.get(tag ?? "");
    if (slot && admitChild(child, slot, tally, (picked ? file : muted(file)).report)) {
      built[count++] = buildElement(child, slot.kind, picked ? file : muted(file), tag, slot.typed);
    } else {
      tally.lost ||= !slot;
      for (const name of namesWithin(child)) file.damage.names.add(name);
    }
  }
  return count < built.length ? built.slice(0, count) : built;
}

/**
 * Room for so many children. A list that grows by pushes takes room for 17, and most hold one or two. V8 learns that
 * what a literal makes lives long, and then spares it two copyings by the garbage collector.
 */
function listOf(count: number): Built[] {
  const hole = undefined as never;
  return count === 1 ? [hole] : count === 2 ? [hole, hole] : new Array(count);
}

/** A misspelt element is built as what it probably is, but silently: the guess may be wrong. */
function muted(file: OpenFile): OpenFile {
  return { ...file, report: silenced(file.report) };
}

function checkText(element: Element, kind: Kind, { report, form }: OpenFile): boolean {
  const { tag, text: written, source } = element;
  const { leaf, slots, builder } = kind;
  const text = leaf ? "" : written.trim();
  if (text === "") return true;
  if (builder.includes) {
    report.add(
      "conflicting-parts",
      source,
      `${tagged(tag)} holds a path or children, not both; remove ${quote(text)} or the children`,
      text,
    );
    return false;
  }
  const takes = (): string => (slots.size > 0 ? `it takes ${tagsTaken(element, kind, form)}` : `write <${tag}/>`);
  report.add("unexpected-text", source, () => `${tagged(tag)} cannot hold the text ${quote(text)}; ${takes()}`, text);
  return false;
}

/** Hands the leaves' values to the node's builder, unless it would meet a hole where a faulty one was. */
function finish(
  node: Unfinished<Record<string, unknown>>,
  element: Element,
  kind: Kind,
  whole: boolean,
  file: OpenFile,
): Built {
  let fields = node.value;
  const damaged = file.damage.nodes;
  let sound = whole;
  for (const child of node.children) {
    if (damaged.size > 0 && damaged.has(child)) {
      sound = false;
      continue;
    }
    const slot = kind.slots.get(child.tag);
    if (!slot || slot.guest || !slot.kind.leaf) continue;
    if (fields === NO_FIELDS) node.value = fields = {};
    if (!slot.repeats) fields[child.tag] = child.value;
    else if (Object.hasOwn(fields, child.tag)) (fields[child.tag] as unknown[]).push(child.value);
    else fields[child.tag] = [child.value];
  }
  if (!kind.leaf && !kind.builder.build) return node;
  const value = sound ? runBuilder(kind, element.text, fields, node.children, node.source, file) : FAILED;
  return settle(value, node, file);
}

/** Gives a node its value. One whose builder failed keeps the fields that it has. */
function settle(value: unknown, node: Unfinished<unknown>, file: OpenFile): Built {
  if (value instanceof Promise) return settleLater(value, node, file);
  if (value === FAILED) file.damage.nodes.add(node);
  else node.value = value;
  return node;
}

async function settleLater(value: Promise<unknown>, node: Unfinished<unknown>, file: OpenFile): Promise<TreeNode> {
  return settle(await value, node, file);
}
