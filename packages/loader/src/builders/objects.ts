import type { BuildContext, Builder } from "@tagcade/model";
import { coded } from "../diagnostics/fault.js";
import { quote } from "../diagnostics/wording.js";
import { symbols } from "../text/symbols.js";

const TRAITS = {
  heading: "expression?",
  drag: "expression?",
  facing: "direction?",
  hidden: "boolean?",
  fixed: "boolean?",
};
const BEHAVIOUR = { actions: "actions?", variables: "variables?", timers: "timers?", actor: "actor*" };

const NOT_FOR_MEMBERS = ["acceleration", ...Object.keys(TRAITS), "collisions", ...Object.keys(BEHAVIOUR)];
const GO_BESIDE = "a member takes it from its group, so write an <object> beside the group, or an inner <group>";

export const OBJECT_BUILDERS: readonly Builder[] = [
  {
    type: "objects",
    socket: { object: "object*", group: "group*" },
    choices: [["object", "group"]],
    advice: { member: "put it in a <group>, or make it an <object>" },
  },
  {
    type: "object",
    attributes: { name: "name", class: "name?" },
    socket: {
      sprite: "sprite+",
      animation: "animation?",
      position: "pair",
      velocity: "pair",
      acceleration: "pair?",
      ...TRAITS,
      collisions: "collisions",
      ...BEHAVIOUR,
    },
    advice: { member: "only a <group> has members", map: "only a <group> has a map" },
  },
  {
    type: "group",
    attributes: { name: "name", class: "name?" },
    socket: {
      sprite: "sprite*",
      animation: "animation?",
      position: "halves?",
      velocity: "halves?",
      acceleration: "halves?",
      ...TRAITS,
      collisions: "collisions?",
      ...BEHAVIOUR,
      map: "map?",
      member: "member+",
      group: "group+",
    },
    choices: [["member", "group"]],
    advice: { object: "write a <member>, or put the object beside the group" },
  },
  {
    type: "member",
    attributes: { name: "name?", symbol: "symbol?" },
    socket: {
      sprite: "sprite*",
      animation: "animation?",
      position: "halves?",
      x: "expression?",
      y: "expression?",
      velocity: "halves?",
      count: "expression?",
      gap: "halves?",
    },
    advice: Object.fromEntries(NOT_FOR_MEMBERS.map((tag) => [tag, GO_BESIDE])),
  },
  { type: "map", socket: { row: "tiles+", gap: "halves" } },
  { type: "tiles", verbatim: true },
  { type: "symbol", build: readSymbol },
  {
    type: "collisions",
    socket: { enabled: "boolean?", lockstep: "boolean?", type: "collision-type?", collision: "collision*" },
    advice: { group: "that is the older name of <lockstep>, so write <lockstep>true</lockstep>" },
  },
  { type: "collision-type", words: ["box", "pixel"] },
  {
    type: "collision",
    attributes: { edge: "edge?", side: "edge?", class: "name?", object: "name?", unless: "name?", sprite: "name?" },
    socket: { slower: "expression?", faster: "expression?" },
    offers: "commands",
  },
  { type: "edge", words: ["left", "right", "top", "bottom", "horizontal", "vertical", "all"] },
  { type: "actions", socket: { action: "action*" } },
  { type: "action", attributes: { name: "name" }, socket: {}, offers: "commands" },
  { type: "timers", socket: { timer: "timer*" } },
  {
    type: "timer",
    socket: { every: "expression", after: "expression" },
    choices: [["every", "after"]],
    offers: "commands",
  },
];

function readSymbol({ text, fail }: BuildContext): string {
  if (text.match(symbols())?.[0] === text) return text;
  const fault =
    text === "" || text === "."
      ? 'a space or "." is an empty tile; choose another symbol'
      : `a symbol is one character, not ${quote(text)}`;
  return fail(fault, coded("bad-map", "symbol"));
}
