import { childOf, type Element, element } from "./element.js";
import { inherit } from "./inherit.js";

/** Makes what stands in a group's place, from the group's name and what stands for its members. */
export type Regroup = (name: string, contents: readonly Element[]) => readonly Element[];

const mapChildren = (parent: Element, change: (child: Element) => Element): Element => ({
  ...parent,
  children: parent.children.map(change),
});

/** The expression that is `steps` gaps past `start`, as a plain number where both are. */
function stepped(start: string, gap: string, steps: number): string {
  const sum = Number(start) + steps * Number(gap);
  if (Number.isFinite(sum)) return String(sum);
  const offset = Number.isFinite(Number(gap)) ? steps * Number(gap) : `${steps} * (${gap})`;
  return start === "0" ? String(offset) : `${start} + ${offset}`;
}

function shiftHalf(half: Element, gap: string | undefined, steps: number): Element {
  if (gap === undefined || steps === 0) return half;
  if (half.text) return { ...half, text: stepped(half.text, gap, steps) };
  return mapChildren(half, ({ attributes }) => {
    const ends = Object.entries(attributes).map(([end, value]) => [end, stepped(value, gap, steps)]);
    return element("random", [], Object.fromEntries(ends));
  });
}

function shift(object: Element, gap: Element | undefined, steps: number): Element {
  return mapChildren(object, (part) =>
    part.tag === "position" ? mapChildren(part, (half) => shiftHalf(half, childOf(gap, half.tag)?.text, steps)) : part,
  );
}

function countOf(member: Element, game: Element): number {
  const written = childOf(member, "count")?.text ?? "1";
  const global = childOf(game, "variables")?.children.find(({ attributes }) => attributes.name === written);
  const count = Number(global?.text ?? written);
  if (!Number.isInteger(count)) throw new Error(`The count "${written}" is neither a number nor a global that is one.`);
  return count;
}

/**
 * The game with each member written as a whole `<object>`, in the author's own expressions.
 * Uses of a group's name stay as they are, so the result loads only if `regroup` gives those names a meaning again.
 */
export function writeOut(game: Element, regroup: Regroup = (_, contents) => contents): Element {
  function expand(group: Element, outer?: Element): readonly Element[] {
    const shared = inherit(outer, group);
    const groupName = group.attributes.name ?? "";
    let members = 0;
    const contents = group.children.flatMap((child) => {
      if (child.tag === "group") return expand(child, shared);
      if (child.tag !== "member") return [];
      const whole = inherit(shared, child);
      return Array.from({ length: countOf(child, game) }, (_, steps) => {
        members++;
        const name = child.attributes.name ?? `${groupName}.${members}`;
        return { ...shift(whole, childOf(child, "gap"), steps), attributes: { ...whole.attributes, name } };
      });
    });
    return regroup(groupName, contents);
  }

  const lone = (each: Element): readonly Element[] => (each.tag === "group" ? expand(each) : [each]);
  return mapChildren(game, (part) => (part.tag === "objects" ? element("objects", part.children.flatMap(lone)) : part));
}
