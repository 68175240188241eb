import { type CommandTraits, commandNamed, createVocabulary, PLACES, type Place, type Spot } from "@tagcade/model";
import { list } from "../diagnostics/wording.js";
import type { Element } from "../xml/element.js";

/** Tells which tags may stand in the last of `around`, which runs from the root down. Only a built-in command may not. */
export function fitsPlace(around: readonly Pick<Element, "tag" | "attributes">[]): (tag: string) => boolean {
  const vocabulary = createVocabulary();
  let spot: Spot | undefined = vocabulary.root(around[0]?.tag ?? "");
  for (const { tag, attributes } of around.slice(1)) {
    spot = spot && vocabulary.childrenOf(spot).get(tag);
    // Only its attributes tell which kind a rule is.
    if (spot?.word.type === "collision") spot = { ...spot, places: attributes?.edge === undefined ? "T" : "E" };
  }
  const fitting = spot?.word.holds === undefined ? undefined : vocabulary.childrenOf(spot);
  return (tag) => !fitting || !commandNamed(tag) || fitting.has(tag);
}

/** Why a command cannot stand in a place, if it cannot. */
export function misplacement(type: string, { places }: CommandTraits, place: Place): string | undefined {
  if (places.includes(place)) return undefined;
  const fix = place === "S" && places.includes("A") ? "; put it in an object's <action>, and <trigger> that" : "";
  const allowed = Object.entries(PLACES).flatMap(([letter, words]) => (places.includes(letter) ? words : []));
  return `<${type}> means nothing in ${PLACES[place]}; it belongs in ${list(allowed, "or")}${fix}`;
}
