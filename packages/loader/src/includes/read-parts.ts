import { type Report, Stop } from "../diagnostics/report.js";
import { quote } from "../diagnostics/wording.js";
import type { PartOf } from "../short/parts.js";
import { FOR_EDITORS } from "../tree/attributes.js";
import { type Document, type Element, elementAt, hasChildren, tagAt } from "../xml/element.js";
import type { Nesting } from "../xml/misreadings.js";
import type { Includer, Sort } from "./includes.js";

/** The `<part>`s of a game, at any depth. */
export interface Parts {
  readonly partOf: PartOf;
  /** What follows the other includes of each file, as of its puppets. */
  readonly includers: ReadonlyMap<Document, Includer>;
}

/** What may stand in a part depends on where it is included. */
const ANYTHING: Nesting = { slots: new Map([["", { kind: { slots: new Map() } }]]) };

/** Reads every part before anything is built. If one fails the load stops, since all that it names would be missed. */
export async function readParts(first: Element, includer: Includer, report: Report): Promise<Parts> {
  const roots = new Map<Document, Map<number, Element | undefined>>();
  const includers = new Map<Document, Includer>();
  const sort: Sort<Element> = { root: "part", nesting: ANYTHING, made: new Map(), make: readWithin };

  async function readWithin(root: Element, own: Includer): Promise<Element> {
    const { document } = root;
    const found = new Map<number, Element | undefined>();
    roots.set(document, found);
    includers.set(document, own);
    if (root !== first) checkAttributes(root, [], report);
    for (let index = document.spellings.includes("include") ? 1 : document.count; index < document.count; index++) {
      if (tagAt(document, index) !== "include") continue;
      const include = elementAt(document, index);
      const path = pathOf(include, report);
      if (path !== undefined) found.set(index, await own.include(path, include.source, sort));
    }
    return root;
  }

  await readWithin(first, includer);
  if (report.failed()) throw new Stop();
  return { partOf: ({ document, index }) => roots.get(document)?.get(index), includers };
}

/** Undefined after a fault, or where a `type` makes it a property that only has that tag. */
function pathOf(include: Element, report: Report): string | undefined {
  const { attributes, source, text } = include;
  if (attributes?.type !== undefined || !checkAttributes(include, ["path"], report)) return undefined;
  const path = attributes?.path?.trim();
  if (!path) {
    const fix = text.trim() === "" ? "" : `; write <include path=${quote(text.trim())}/>`;
    report.add("missing-attribute", source, `<include> needs the attribute path="…"${fix}`, "path");
  } else if (text.trim() !== "" || hasChildren(include)) {
    report.add("conflicting-parts", source, "<include> holds nothing, since the children of its file take its place");
  } else return path;
  return undefined;
}

function checkAttributes({ tag, attributes = {}, source }: Element, known: readonly string[], report: Report): boolean {
  const strange = Object.keys(attributes).filter((name) => !known.includes(name) && !FOR_EDITORS.test(name));
  const takes = known.map(quote).join() || "none";
  for (const name of strange)
    report.add("unknown-attribute", source, `<${tag}> has no attribute ${quote(name)}; it takes ${takes}`, name);
  return strange.length === 0;
}
