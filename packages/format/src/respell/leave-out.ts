// Takes from an unfolded game all that would be the same without it.

import { fallbackOf, isHolder, isSameValue } from "../words/meanings.js";
import { type Place, placeIn } from "../words/place.js";
import { childNamed, createElement, type Element, hasInclude, isPlain, isWritten, leaveOut } from "../xml/element.js";
import type { Facts } from "./facts.js";
import { axesOf, leaveOutOrigin } from "./origin.js";
import { joinSoleMember } from "./sole-member.js";

/** What the groups around an element give it. */
export interface Around {
  /** The last text that was kept for each thing, such as `vx` or `walk color`. */
  readonly given: ReadonlyMap<string, string>;
  /** The axes on which they give a place. */
  readonly axes: number;
  /** Whether they may give more than is known. */
  readonly isOpen: boolean;
  /** The name of the nearest. */
  readonly name: string;
}

export const NOTHING_AROUND: Around = { given: new Map(), axes: 0, isOpen: false, name: "" };

/** Stands for a text that is not known. */
const UNKNOWN = "?";

export function leaveOutDefaults(element: Element, place: Place, around: Around, facts: Facts): void {
  if (isHolder(place)) return void leaveOutOfHolder(element, place, around, facts);
  // A shape that is met outside its object is in a part, and may be overriding a group's.
  if (around.isOpen && Object.values(place.word.children ?? {}).some(({ inherited }) => inherited)) return;
  // A file is louder by default than notes are.
  if (place.word.type === "sound" && (childNamed(element, "path") || hasInclude(element))) return;
  for (const child of element.children) {
    const inner = placeIn(place, child.tag, child.attributes.get("type"));
    if (isFallback(child, place)) leaveOut(child);
    else if (inner) leaveOutDefaults(child, inner, around, facts);
  }
}

function isFallback(child: Element, parent: Place): boolean {
  const fallback = fallbackOf(parent, child.tag);
  return fallback !== undefined && isPlain(child) && isSameValue(child.text, fallback);
}

function leaveOutOfHolder(holder: Element, place: Place, around: Around, facts: Facts): void {
  const gives = new Map<string, string>();
  const name = (holder.tag === "member" ? undefined : holder.attributes.get("name")) ?? around.name;
  const inherited = (key: string): string | undefined => (around.isOpen ? UNKNOWN : around.given.get(key));
  const inner: [Element, Place][] = [];
  let isOpen = around.isOpen;

  /** `path` tells which of its sprites the element is part of. A shape of another kind may take nothing, so that is left out. */
  function visit(element: Element, at: Place, path: string): void {
    isOpen ||= hasInclude(element);
    for (const child of element.children) {
      const childPlace = placeIn(at, child.tag, child.attributes.get("type"));
      const fallback = fallbackOf(at, child.tag);
      const key = path + child.tag;
      if (!childPlace) isOpen ||= child.attributes.has("type");
      else if (isHolder(childPlace)) inner.push([child, childPlace]);
      else if (child.tag === "enabled") leaveOutEnabled(child);
      else if (fallback !== undefined) {
        if (isFallback(child, at) && isSameValue(inherited(key) ?? fallback, fallback)) leaveOut(child);
        else gives.set(key, path === "" && isPlain(child) ? child.text : UNKNOWN);
      } else if (child.tag === "acceleration")
        fillHalves(
          child,
          (half) => inherited(key + half),
          (half) => gives.set(key + half, UNKNOWN),
        );
      else if (child.tag === "gap") fillHalves(child, () => undefined);
      else if (child.tag === "map") visit(child, childPlace, "map ");
      else if (path !== "" || child.tag === "sprite" || childPlace.wrapper === "sprite") {
        visit(child, childPlace, path || `${child.attributes.get("name") ?? ""} `);
      } else {
        // A wrapper or a pair that is still there holds something that is not understood.
        isOpen ||= childPlace.word.short?.wrapper !== undefined || childPlace.halves !== undefined;
        leaveOutDefaults(child, childPlace, around, facts);
      }
    }
  }

  function leaveOutEnabled(child: Element): void {
    const text = isPlain(child) ? child.text.toLowerCase() : UNKNOWN;
    const outer = inherited("enabled");
    const isNeeded = outer === undefined ? facts.needsEnabled(name, text === "true") : outer !== text;
    if (isNeeded || text === UNKNOWN) gives.set("enabled", text);
    else leaveOut(child);
  }

  visit(holder, place, "");
  if (!isOpen && around.axes === 0) leaveOutOrigin(holder);
  if (inner.length === 0) return;
  const given = gives.size === 0 ? around.given : new Map([...around.given, ...gives]);
  const within: Around = { given, axes: around.axes | axesOf(holder), isOpen, name };
  for (const [child, at] of inner) leaveOutOfHolder(child, at, within, facts);
  joinSoleMember(holder, place);
}

/** A pair is shorter than one half, where nothing is `inherited` and so the other is 0. */
function fillHalves(
  pair: Element,
  inherited: (half: string) => string | undefined,
  gives?: (half: string) => void,
): void {
  const isUnderstood = pair.children.every((half) => !isWritten(half) || half.tag === "x" || half.tag === "y");
  for (const tag of ["x", "y"]) {
    const half = childNamed(pair, tag);
    if (!isUnderstood || (half && !isSameValue(half.text, "0"))) gives?.(tag);
    else if (!half && pair.text === "" && inherited(tag) === undefined) pair.children.unshift(createElement(tag, "0"));
  }
}
