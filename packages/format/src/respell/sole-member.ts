import { AXES } from "../words/meanings.js";
import type { Place } from "../words/place.js";
import { createElement, type Element, hasComments, hasInclude, isWritten, LEFT_OUT } from "../xml/element.js";

/** Tags of which a member's would replace its group's. With no other object in the group, they may as well be the group's. */
const RIVALS: readonly (readonly string[])[] = [...AXES, ["vx"], ["vy"]];

/** A group whose one member has a `count`, a `symbol` or the like, and little else, says those itself. */
export function joinSoleMember(group: Element, { word }: Place): void {
  const doubles = word.short?.doubles;
  const kin = word.choices?.find((tags) => doubles && tags.includes(doubles.tag)) ?? [];
  const [member, ...others] = group.children.filter(({ tag }) => kin.includes(tag));
  if (!doubles || member?.tag !== doubles.tag || hasInclude(group) || others.some(({ tag }) => tag === doubles.tag))
    return;
  const parts = member.children.filter(isWritten);
  const names = [...member.attributes.keys(), ...parts.map(({ tag }) => tag)];
  const mayMove = (name: string): boolean => {
    const rivals = RIVALS.find((tags) => tags.includes(name));
    const isFree = (tag: string): boolean => !rivals?.includes(tag) && tag !== "position" && tag !== "velocity";
    return rivals !== undefined && others.length === 0 && group.children.every(({ tag }) => isFree(tag));
  };
  const at = group.children.indexOf(member);
  const isJoinable =
    names.some((name) => doubles.names.includes(name)) &&
    names.every((name) => doubles.names.includes(name) || mayMove(name)) &&
    // Its comments must stay beside what it says, which is going into the group's tag.
    !(hasComments(member) && group.children.slice(0, at).some(hasComments));
  if (!isJoinable) return;
  for (const [name, value] of member.attributes) group.attributes.set(name, value);
  const { before, after, isSpaced, children } = member;
  const remains = (comments: Element["before"]): Element => ({ ...createElement(LEFT_OUT), before: comments });
  group.children = group.children.toSpliced(at, 1, { ...remains(before), isSpaced }, ...children, remains(after));
}
