import type { Size } from "@tagcade/model";
import type { Place } from "../words/place.js";
import type { Element } from "../xml/element.js";
import { type Content, isTag, parseXml, type Tag } from "../xml/parse.js";
import { print } from "../xml/print.js";
import { readSiblings } from "../xml/siblings.js";
import type { Facts } from "./facts.js";
import { fold } from "./fold.js";
import { leaveOutDefaults, NOTHING_AROUND } from "./leave-out.js";
import { respellPart } from "./part.js";
import { leaveOutSoleState } from "./sole-state.js";
import { unfold } from "./unfold.js";
import { upgradeRemark, upgradeRoot } from "./upgrade.js";

/** What is known of a file besides its text. */
export interface Setting {
  /** The place of its root or, for a `<game>` or a `<part>`, of a `<tagcade>`. */
  readonly place: Place;
  readonly facts: Facts;
  /** The area that a `<game>` must be given. */
  readonly area?: Size | undefined;
}

/** A comment that has moved may let a second pass shorten more. None has been seen to need more than three. */
const MOST_PASSES = 6;

/** The shortest spelling of a well-formed text. Respelling that gives it again. */
export function respell(text: string, setting: Setting): string {
  let latest = text;
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const next = respellOnce(latest, setting);
    if (next === latest) break;
    latest = next;
  }
  return latest;
}

function respellOnce(text: string, setting: Setting): string {
  const content = parseXml(text);
  const isOld = content.find(isTag)?.tag === "game";
  const upgraded = (item: Content): Content =>
    isOld && typeof item === "object" && !isTag(item) ? { markup: upgradeRemark(item.markup) } : item;
  // As if the file began with a new line, so that its first comment is not taken to end one.
  return print(readSiblings(["\n", ...content.map(upgraded)], (root) => respellRoot(root, setting)).children);
}

function respellRoot(written: Tag, { place, facts, area }: Setting): Element {
  if (written.tag === "part") return respellPart(written, place);
  const isOld = written.tag === "game";
  const root = unfold(written, place, isOld);
  if (isOld) upgradeRoot(root, area);
  if (place.form === "tagcade") {
    if (root.attributes.get("touches") === "placement") root.attributes.delete("touches");
    leaveOutDefaults(root, place, NOTHING_AROUND, facts);
    leaveOutSoleState(root);
  }
  fold(root, place, true);
  return root;
}
