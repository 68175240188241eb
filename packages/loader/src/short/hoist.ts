import type { Element } from "../xml/element.js";
import { implied, withChildren } from "./implied.js";
import { childrenWithParts, type PartOf } from "./parts.js";

/**
 * Moves the objects that stand in states out among a game's own children, so that all keep the order of the file. Each
 * leaves a `<show>` in its place.
 */
export function hoistObjects(children: readonly Element[], partOf: PartOf): Element[] {
  const hoisted: Element[] = [];

  function leaveShows(child: Element): Element[] {
    if (child.tag !== "objects" && child.tag !== "object" && child.tag !== "group") return [child];
    hoisted.push(child);
    return (child.tag === "objects" ? childrenWithParts(child, partOf) : [child]).flatMap((each) => {
      const object = each.attributes?.name;
      const isShown = object?.trim() && (each.tag === "object" || each.tag === "group");
      return isShown && object ? [implied(each, "show", { ...each.source }, "", { object })] : [];
    });
  }

  function emptied(element: Element): Element {
    if (element.tag === "states") return withChildren(element, childrenWithParts(element, partOf).map(emptied));
    if (element.tag !== "state") return element;
    return withChildren(element, childrenWithParts(element, partOf).flatMap(leaveShows));
  }

  for (const child of children) hoisted.push(emptied(child));
  return hoisted;
}
