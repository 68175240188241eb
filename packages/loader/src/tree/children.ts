import type { Form } from "@tagcade/model";
import type { Report } from "../diagnostics/report.js";
import { didYouMean, nearest } from "../diagnostics/suggest.js";
import { list, opening, place, quote, tagged } from "../diagnostics/wording.js";
import { type Element, lineageOf, nextChild } from "../xml/element.js";
import { adviseLongAssignment } from "./attributes.js";
import type { Kind, Slot } from "./grammar.js";
import { fitsPlace } from "./places.js";
import { spellingsIn } from "./spellings.js";

/** Follows the children of one element through its socket. */
export interface ChildTally {
  readonly parent: Element;
  readonly kind: Kind;
  readonly form: Form;
  /** The first child at each rank. */
  readonly first: (Element | undefined)[];
  /** The child of the highest rank so far. */
  furthest: Element | undefined;
  rank: number;
  /** Whether a child was dropped, or is missing. */
  lost: boolean;
}

/** Types that say no more of a leaf than that it holds such text: `<frames type="number">` is still a `<frames>`. */
const PLAIN_TYPES = ["string", "number", "vector", "angles"];

/** The slot that a child's `type` attribute or its tag picks. */
export function pickSlot({ tag, attributes }: Element, { slots, properties }: Kind): Slot | undefined {
  const slot = slots.get(tag);
  const type = attributes?.type?.trim();
  if (type === undefined || slot?.kind.attributes?.has("type")) return slot;
  if (slot?.kind.builder.type === type) return { ...slot, typed: true };
  const named = slots.get(type);
  if (named && (named.guest || (properties && named.kind.builder.type === type))) return { ...named, typed: true };
  const leaf = slot?.kind.leaf ? slot : undefined;
  const kind = properties?.get(type);
  if (kind) return { rank: -1, optional: true, repeats: true, guest: true, ...leaf, kind, typed: true };
  if (leaf && !properties && PLAIN_TYPES.includes(type)) return { ...leaf, typed: true };
  return slot?.kind.attributes && (leaf || properties) ? undefined : slot;
}

/** Reports a child that no builder takes, and gives the tag that was probably meant. */
export function reportUnknownChild(
  child: Element,
  { parent, kind, form }: ChildTally,
  report: Report,
): string | undefined {
  const { tag, source, attributes } = child;
  const { slots, builder, properties } = kind;
  const type = attributes?.type?.trim();
  const own = slots.get(tag)?.kind.builder.type;
  if (type !== undefined && (properties || own)) {
    const guests = [...slots].filter(([, { guest }]) => guest).map(([each]) => each);
    const assigns = slots.get(tag)?.kind.builder.short?.assigns;
    const fix = assigns
      ? `; ${adviseLongAssignment(tag, "type", type, assigns)}`
      : didYouMean(type, () => [...(properties?.keys() ?? [own ?? ""]), ...guests]);
    const plugin = type.includes("-") ? "; a type with a hyphen needs its plug-in" : "";
    report.add("unknown-type", source, `${tagged(tag)} cannot have the type ${quote(type)}${fix}${plugin}`, type);
    return undefined;
  }
  const where = `${tagged(tag)} cannot stand in ${labelOf(parent)}`;
  if (builder.advice && Object.hasOwn(builder.advice, tag)) {
    report.add("unknown-tag", source, `${where}; ${builder.advice[tag]}`);
    return undefined;
  }
  const given = new Set<string>();
  for (let seen = 0, each = nextChild(parent); each && seen < SIBLINGS_SEEN; each = nextChild(parent, each, ++seen)) {
    given.add(each.tag);
  }
  const free = [...spellingsIn(kind, form).children.keys()].filter(
    (each) => slots.get(each)?.repeats || !given.has(each),
  );
  const guess = nearest(tag, free);
  const fits = (): string => (slots.size > 0 ? `it takes ${tagsTaken(parent, kind, form)}` : "it holds only text");
  if (guess === undefined && attributes?.type !== undefined) {
    report.add(
      "unknown-type",
      source,
      () => `no builder has the type ${quote(attributes.type ?? "")} in ${tagged(parent.tag)}; ${fits()}`,
    );
    return undefined;
  }
  const cased = guess?.toLowerCase() === tag.toLowerCase() ? "tags are case-sensitive: " : "";
  const property = properties ? ', and properties, which have a type="…"' : "";
  const plugin = tag.includes("-") ? "; a tag with a hyphen needs its plug-in" : "";
  report.add(
    "unknown-tag",
    source,
    () => `${where}; ${guess ? `${cased}did you mean ${tagged(guess)}?` : fits() + property + plugin}`,
  );
  return guess;
}

/** The tags of an element's socket, as a list, without the commands that mean nothing where it stands. */
export function tagsTaken(element: Element, kind: Kind, form: Form): string {
  const tags = [...spellingsIn(kind, form).children.keys()];
  return list(tags.filter(fitsPlace(lineageOf(element))).map(tagged), "and", MOST_TAGS);
}

const MOST_TAGS = 48;

const labelOf = ({ tag, respelling }: Element): string => respelling?.label ?? tagged(tag);

/** Enough to tell which single children an element has, without a long list costing its length for each fault. */
const SIBLINGS_SEEN = 50;

/** Counts a child in. False if it is one too many. */
export function admitChild(child: Element, slot: Slot, tally: ChildTally, report: Report): boolean {
  const { rank } = slot;
  if (rank < 0) return true;
  const earlier = tally.first[rank];
  if (!earlier) tally.first[rank] = child;
  else if (!slot.repeats || (earlier.tag !== child.tag && pickSlot(earlier, tally.kind)?.repeats === false)) {
    const parent = labelOf(tally.parent);
    if (earlier.tag === child.tag) {
      const message = `${tagged(child.tag)} is given twice in ${parent}; the first is at ${place(earlier.source)}`;
      report.add("duplicate-child", child.source, message);
    } else {
      const naming =
        tally.parent.respelling?.label && tally.kind.builder.short?.wrapper === "named"
          ? ", or give each a name of its own"
          : "";
      const message = `${parent} takes ${tagged(earlier.tag)} or ${tagged(child.tag)}, not both; remove one${naming}`;
      report.add("conflicting-parts", child.source, message);
    }
    return false;
  }
  if (rank > tally.rank) {
    tally.rank = rank;
    tally.furthest = child;
  } else if (rank < tally.rank && tally.furthest && tally.kind.builder.ordered && tally.form !== "tagcade") {
    report.add("child-order", child.source, `${tagged(child.tag)} should come before ${tagged(tally.furthest.tag)}`);
    // One child that stands too early would otherwise put the blame on all that follow it.
    tally.rank = rank;
    tally.furthest = child;
  }
  return true;
}

/** Reports the children that the socket needs and did not get. False if there are any. */
export function checkRequired({ parent, kind, first }: ChildTally, report: Report): boolean {
  let missing: string[] | undefined;
  for (const { rank, tags } of kind.required) {
    if (!first[rank]) missing = [...(missing ?? []), list(tags.map(tagged), "or")];
  }
  if (!missing) return true;
  report.add(
    "missing-child",
    parent.source,
    `${opening(parent.tag, parent.attributes?.name)} needs ${list(missing, "and")}`,
  );
  return false;
}
