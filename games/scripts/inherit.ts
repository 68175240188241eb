// The rules of groups a second time, on purpose. This shares nothing with the loader, so the test that a game plays the
// same when written out checks each against the other.

import { childOf, type Element, element } from "./element.js";

/** An object's children, in their order. */
const PARTS =
  "sprite animation position velocity acceleration heading drag facing hidden collisions actions variables timers";

/** The elements that take from their outer namesake, each with the order of its children. Others replace it. */
const MERGED: Readonly<Record<string, string>> = {
  object: PARTS,
  sprite: "rectangle circle text image bitmap line grid",
  rectangle: "width height color",
  circle: "radius color",
  text: "content number size color",
  image: "path flip",
  bitmap: "row scale color flip",
  position: "x y",
  velocity: "x y",
  acceleration: "x y",
  collisions: "enabled lockstep type collision",
  actions: "action",
  variables: "variable",
  timers: "timer",
};

/** Whether an inner child takes the place of an outer one. */
function overrides(inner: Element, outer: Element, parent: string): boolean {
  const isWords = ({ tag }: Element): boolean => tag === "content" || tag === "number";
  if (parent === "sprite" || (isWords(inner) && isWords(outer))) return true;
  if (inner.tag === "collision" || inner.tag === "timer") return false;
  return inner.tag === outer.tag && inner.attributes.name === outer.attributes.name;
}

function merge(outer: Element | undefined, inner: Element): Element {
  const order = MERGED[inner.tag]?.split(" ");
  if (!order || outer?.tag !== inner.tag) return inner;
  const replaced = (old: Element): Element | undefined => inner.children.find((own) => overrides(own, old, inner.tag));
  // A changed sprite keeps its place, since the first is the one on show.
  const kept = outer.children.flatMap((old) => {
    const own = replaced(old);
    if (!own) return [old];
    return own.tag === "row" || own.tag === "line" ? [] : [merge(old, own)];
  });
  const added = inner.children.filter(
    (own) => own.tag === "row" || own.tag === "line" || !outer.children.some((old) => replaced(old) === own),
  );
  const children = [...kept, ...added].sort((a, b) => order.indexOf(a.tag) - order.indexOf(b.tag));
  return element(inner.tag, children, { ...outer.attributes, ...inner.attributes });
}

/** What a group or a member describes, as an `<object>`: its own parts over those that it inherits. */
export function inherit(outer: Element | undefined, own: Element): Element {
  const parts = own.children.filter(({ tag }) => PARTS.split(" ").includes(tag));
  const halves = [childOf(own, "x"), childOf(own, "y")].filter((half) => half !== undefined);
  if (halves.length > 0) parts.push(element("position", halves));
  return merge(outer, element("object", parts, own.attributes));
}
