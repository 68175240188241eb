import type { CommandValues } from "@tagcade/model";
import { list } from "../diagnostics/wording.js";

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
