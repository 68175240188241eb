import type { CommandValues } from "@tagcade/model";
import { list } from "../diagnostics/wording.js";
import type { Element } from "../xml/element.js";

const PLACES = {
  E: "an edge rule",
  T: "a touch rule",
  A: "an action",
  O: "an object's timer",
  S: "a state's input, condition or timer",
} as const;

/** Where a list of commands stands. */
export type Place = keyof typeof PLACES;

const ANYWHERE = "ETAOS";

const ALLOWED: Readonly<Record<keyof CommandValues, string>> = {
  bounce: "ET",
  deflect: "T",
  stick: "ET",
  wrap: "E",
  carry: "T",
  die: "ETO",
  stop: "ETO",
  reverse: "ETO",
  reset: ANYWHERE,
  inc: ANYWHERE,
  dec: ANYWHERE,
  set: ANYWHERE,
  move: "ETAO",
  hop: "A",
  jump: "A",
  accelerate: "A",
  thrust: "A",
  turn: "A",
  fire: "AO",
  release: "ETO",
  reveal: ANYWHERE,
  become: ANYWHERE,
  trigger: "S",
  push: "OS",
  pop: "OS",
  play: ANYWHERE,
  tell: ANYWHERE,
  if: ANYWHERE,
  steer: "TAO",
};

export function isBuiltIn(type: string): type is keyof CommandValues {
  return Object.hasOwn(ALLOWED, type);
}

/** Commands, and the one message of a `<tell>`, that an action holds until its key is up. */
export const HELD = ["move", "accelerate", "thrust", "turn"];

/** Whether a tag may stand in the last of `around`, which runs from the root down. Only a built-in command may not. */
export function fitsPlace(tag: string, around: readonly Pick<Element, "tag" | "attributes">[]): boolean {
  const holder = around.findLast((each) => each.tag !== "if" && each.tag !== "else");
  const ofObjects = around.some((each) => each.tag === "objects");
  const places: Readonly<Record<string, Place>> = {
    collision: holder?.attributes?.edge === undefined ? "T" : "E",
    action: "A",
    timer: ofObjects ? "O" : "S",
    input: "S",
    condition: "S",
  };
  const place =
    around[0]?.tag === "game" && !around.some((each) => each.tag === "actor") ? places[holder?.tag ?? ""] : undefined;
  if (typeof place !== "string" || !isBuiltIn(tag)) return true;
  return ALLOWED[tag].includes(place) && !(place === "A" && holder !== around.at(-1) && HELD.includes(tag));
}

/** Why a command cannot stand in a place, if it cannot. */
export function misplacement(type: keyof CommandValues, place: Place): string | undefined {
  const allowed = [...ALLOWED[type]] as Place[];
  if (allowed.includes(place)) return undefined;
  const fix = place === "S" && allowed.includes("A") ? "; put it in an object's <action>, and <trigger> that" : "";
  return `<${type}> means nothing in ${PLACES[place]}; it belongs in ${list(
    allowed.map((each) => PLACES[each]),
    "or",
  )}${fix}`;
}
