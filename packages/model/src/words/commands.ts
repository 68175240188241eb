import type { Expression, Target } from "../expression/expression.js";
import type { Vector } from "../values/vectors.js";
import { type Bare, element, type FieldsOf, type Flat, type NodeValue, part, type TextOf } from "./declare.js";
import { LOGIC_COMMANDS } from "./logic.js";
import { SOME_TEXT } from "./texts.js";
import type { CommandTraits, Word } from "./word.js";

/** What a definition holds for a part of a command. */
type Defined<Part> = Part extends { readonly names: "target" }
  ? Target
  : Bare<Part> extends "expression"
    ? Expression
    : Bare<Part> extends "pair"
      ? Vector
      : TextOf<Part>;

type InDefinition<Parts> = FieldsOf<
  Parts,
  { [Name in keyof Parts]: Defined<Parts[Name]> },
  { readonly type: `${string}?`; readonly default?: undefined }
>;

/** The declaration of a built-in command. `Data` is its value in a definition, and `Value` that in the tree. */
export interface CommandWord<Data, Value> extends Omit<Word<Value>, "type"> {
  readonly command: CommandTraits;
  /** Never set. It only carries the type. */
  readonly data?: Data;
}

type Declared = Omit<Word, "type"> & { readonly command: CommandTraits };

type DataOf<Given extends Declared> = Flat<
  InDefinition<Given["attributes"] & {}> &
    InDefinition<Given["children"] & {}> &
    (Given extends { readonly amount: unknown } ? { readonly amount: Expression } : unknown)
>;

function command<const Given extends Declared>(given: Given): CommandWord<DataOf<Given>, NodeValue<Given>> {
  return { ...element(given), command: given.command };
}

const ANYWHERE = "ETAOS";
const OR_ONE = { default: 1 };

const ASSIGNS = { assigns: { attribute: "variable" } };

const direction = part("direction", "Which way.");
const burn = part("name?", "One of its own variables, which pays 1 a frame. At 0 or less nothing happens.", {
  names: "own variable",
});
const acting = part("name?", "The objects that do it: itself unless given. In a state it must be given.", {
  names: "object",
  needsShort: true,
});
const pool = part("name", "The objects to take from, usually a group.", { names: "object" });
const variable = part(
  "string",
  "A global, or owner.variable of each object that the owner selects; also its x, y, vx, vy or heading.",
  {
    names: "target",
    form: SOME_TEXT,
  },
);

/** The declaration of each built-in command. */
export const COMMANDS = {
  bounce: command({ help: "Points the velocity away from the side touched.", command: { places: "ET" } }),
  deflect: command({
    help: "In a touch rule: leaves at the same speed, up to this many degrees off straight, by how far from the other's middle it hit.",
    command: { places: "T" },
    amount: {},
  }),
  stick: command({
    help: "In an edge rule: stays inside that edge. In a touch rule: stays outside the other, and slides along it.",
    command: { places: "ET" },
  }),
  wrap: command({
    help: "In an edge rule: once wholly outside, comes back on the other side.",
    command: { places: "E" },
  }),
  carry: command({
    help: "In a touch rule: rides on the other object for the rest of this frame.",
    command: { places: "T" },
  }),
  die: command({
    help: "Takes the object out of play.",
    command: { places: "ETO", shortPlaces: ANYWHERE },
    attributes: { object: acting },
  }),
  stop: command({
    help: "Zeroes its velocity and acceleration, and ends its held commands.",
    command: { places: "ETO", shortPlaces: ANYWHERE },
    attributes: { object: acting },
  }),
  reverse: command({
    help: "Negates its velocity.",
    command: { places: "ETO", shortPlaces: ANYWHERE },
    attributes: { object: acting },
  }),
  reset: command({
    help: "With no object: an object goes back to its starting place, and a state starts the whole game again.",
    command: { places: ANYWHERE },
    attributes: {
      object: part("name?", "Puts everything about each selected object back as at the start. It may be self.", {
        names: "object",
      }),
    },
  }),
  inc: command({
    help: "Adds this (1 unless given) to a variable.",
    command: { places: ANYWHERE },
    attributes: { variable },
    short: ASSIGNS,
    amount: OR_ONE,
  }),
  dec: command({
    help: "Takes this (1 unless given) from a variable.",
    command: { places: ANYWHERE },
    attributes: { variable },
    short: ASSIGNS,
    amount: OR_ONE,
  }),
  set: command({
    help: "Sets a variable.",
    command: { places: ANYWHERE },
    attributes: { variable },
    short: ASSIGNS,
    amount: {},
  }),
  move: command({
    help: "In an action, moves at this speed while the key is held. Elsewhere, shifts once by this many pixels.",
    command: { places: "ETAO", shortPlaces: ANYWHERE, held: true },
    attributes: { object: acting, direction },
    amount: {},
  }),
  hop: command({
    help: "Shifts by this many pixels at once, touching only what it lands on. Refused if it would leave the area.",
    command: { places: "A", shortPlaces: "ETAO" },
    attributes: { direction },
    amount: {},
  }),
  jump: command({
    help: "Travels in equal steps, and touches nothing until it lands.",
    command: { places: "A", shortPlaces: "ETAO" },
    attributes: { direction },
    children: {
      distance: part("expression", "How far, in pixels."),
      seconds: part("expression?", "How long it is in the air: 0.3 unless given.", { default: 0.3 }),
    },
  }),
  accelerate: command({
    help: "While the key is held, adds this to the velocity in each frame.",
    command: { places: "A", held: true },
    attributes: { direction, burn },
    amount: {},
  }),
  thrust: command({
    help: "While the key is held, adds this along the heading in each frame.",
    command: { places: "A", held: true, needs: "heading" },
    attributes: { burn },
    amount: {},
  }),
  turn: command({
    help: "While the key is held, turns by this many degrees a frame.",
    command: { places: "A", held: true, needs: "heading" },
    attributes: { direction: part("turn-direction", "Which way.") },
    amount: {},
  }),
  fire: command({
    help: "Shoots the first selected object that is out of play.",
    command: { places: "AO", shortPlaces: "ETAO" },
    attributes: { object: pool },
  }),
  release: command({
    help: "Brings this many (1 unless given) selected objects into play, centred on this one.",
    command: { places: "ETO", shortPlaces: "ETAO" },
    attributes: { object: pool },
    amount: OR_ONE,
  }),
  reveal: command({
    help: "Brings this many (1 unless given) selected objects into play, at their starting places.",
    command: { places: ANYWHERE },
    attributes: { object: pool },
    amount: OR_ONE,
  }),
  become: command({
    help: "Changes to another named sprite.",
    command: { places: ANYWHERE },
    attributes: {
      sprite: part("name", "The name of the look.", { names: "look" }),
      object: part("name?", "The objects to change: itself unless given.", { names: "object" }),
    },
  }),
  trigger: command({
    help: "Runs an action of each selected object that is active.",
    command: { places: "S", shortPlaces: ANYWHERE },
    attributes: {
      object: part("name", "The objects to act.", { names: "object" }),
      action: part("name", "The name of their <action>.", { names: "action" }),
    },
  }),
  push: command({
    help: "Puts a state on top of the stack.",
    command: { places: "OS", shortPlaces: ANYWHERE, changes: "stack" },
    attributes: { state: part("name", "The state to go to.", { names: "state" }) },
  }),
  pop: command({
    help: "Goes back to the state below. The first state is never popped.",
    command: { places: "OS", shortPlaces: ANYWHERE, changes: "stack" },
  }),
  play: command({
    help: "Plays a sound.",
    command: { places: ANYWHERE, changes: "nothing" },
    attributes: { sound: part("name", "The name of a <sound>.", { names: "sound" }) },
    children: { pitch: part("expression?", "Shifts it by this many semitones.", { needsShort: true }) },
  }),
  tell: command({
    help: "Sends a message to a joint or actor of a puppet. In an action, a turn is held.",
    command: { places: ANYWHERE, held: { message: "turn" } },
    attributes: {
      to: part("string", "The object's name or self, a dot, and a path in its puppet.", {
        names: "object",
        form: SOME_TEXT,
      }),
      message: part("message", "What to do."),
      action: part("name?", "For perform: one of the actor's actions.", { names: "action" }),
      clip: part("name?", "For play and stop: one of the puppet's clips.", { names: "clip", needsShort: true }),
      end: part("clip-end?", "For play: what the clip does past its last key.", { needsShort: true }),
    },
    children: {
      by: part("expression?", "For turn: degrees clockwise."),
      angles: part("expression?", "For pose: degrees clockwise."),
      target: part("pair?", "For reach: a point in the game's pixels."),
      frames: part("expression?", "For pose and reach: how many frames it takes."),
      speed: part("expression?", "For play: 1 unless given, and never negative.", { needsShort: true }),
    },
  }),
  if: command({
    help: "Runs its commands if a value is in a range, and else those of its <else>.",
    command: { places: ANYWHERE },
    children: {
      test: part("expression?", "It is true when it is not 0.", { needsShort: true }),
      value: part("expression", "What is tested.", { shortType: "expression?" }),
      atleast: part("expression?", "The least that the value may be."),
      atmost: part("expression?", "The most that the value may be."),
    },
    holds: ANYWHERE,
    order: { whole: "value, ((atleast, atmost?) | atmost), commands*, else?" },
  }),
  steer: command({
    help: "Goes one of four ways at this speed, as soon as nothing that the object sticks to is in the way.",
    command: { places: "TAO", shortPlaces: ANYWHERE },
    attributes: {
      object: acting,
      direction: part("direction?", "The way to go."),
      toward: part("name?", "An object to chase.", { names: "object" }),
      away: part("name?", "An object to flee.", { names: "object" }),
    },
    oneOf: ["direction", "toward", "away"],
    amount: {},
  }),
};

const BY_TYPE = new Map(
  Object.entries({ ...COMMANDS, ...LOGIC_COMMANDS }).map(([type, word]) => [type, { type, ...word }]),
);

/** The declaration of a built-in command, if that is one. */
export function commandNamed(type: string): (Word & { readonly command: CommandTraits }) | undefined {
  return BY_TYPE.get(type);
}
