// A position of 0, 0 may go, but never so that an object is left with one half.

import { AXES, isSameValue } from "../words/meanings.js";
import { type Element, hasInclude, isPlain, leaveOut } from "../xml/element.js";

const BOTH = 3;

/** The placings in which an object has one half alone. */
const HALVED = 0b0110;

/** The axes on which an element gives a place, as bits. */
export function axesOf({ children }: Element): number {
  return AXES.reduce(
    (axes, tags, axis) => (children.some(({ tag }) => tags.some((each) => each === tag)) ? axes | (1 << axis) : axes),
    0,
  );
}

const known = new WeakMap<Element, number>();

/** The bit `1 << axes` for each set of axes that some object under a group gets from below the group. */
function placingsUnder(group: Element): number {
  let placings = known.get(group);
  if (placings !== undefined) return placings;
  const inner = group.children.filter(({ tag }) => ["member", "group", "object"].includes(tag));
  placings = inner.length === 0 || isOwnMember(group) ? 1 : 0;
  for (const child of inner) {
    const [own, below] = [axesOf(child), placingsUnder(child)];
    for (let axes = 0; axes <= BOTH; axes++) if (below & (1 << axes)) placings |= 1 << (axes | own);
  }
  if (hasInclude(group) || group.children.some(({ tag }) => tag === "position")) placings |= HALVED;
  known.set(group, placings);
  return placings;
}

const isOwnMember = ({ attributes, children }: Element): boolean =>
  ["symbol", "kind", "layer"].some((name) => attributes.has(name)) || children.some(({ tag }) => tag === "count");

/** For an object, group or member that inherits no place. */
export function leaveOutOrigin(holder: Element): void {
  const zeros = holder.children.filter(
    (child) => (child.tag === "x" || child.tag === "y") && isPlain(child) && isSameValue(child.text, "0"),
  );
  if (zeros.length === 2 && (placingsUnder(holder) & HALVED) === 0) zeros.forEach(leaveOut);
}
