// Objects, groups and what they do.

import { element, GUARDED, INHERITED, part, SCRIPTED, SHORT_ONLY, WRAPPER } from "./declare.js";

const TRAITS = {
  heading: part(
    "expression?",
    "Degrees clockwise from up. The picture turns with it, and <thrust> and <fire> follow it.",
  ),
  drag: part("expression?", "The share of its velocity that is lost in each frame, from 0 to 1."),
  facing: part("direction?", "The side that its shots leave from. A move, hop or jump changes it."),
  hidden: part("boolean?", "If true, it starts out of play, until it is fired, released or revealed."),
  fixed: part("boolean?", "Draws it in window coordinates, wherever the camera is."),
};

const BEHAVIOUR = {
  actions: { type: "actions?" },
  variables: part(
    "variables?",
    "Its own variables, read as owner.variable or self.variable. Each member of a group has its own copy.",
  ),
  timers: part("timers?", "The object's timers. They count only while it is active."),
  inputs: part("own-inputs?", "What keys make it do, while it is active.", SHORT_ONLY),
  ...SCRIPTED,
  actor: part("actor*", "Moves the object's puppet by itself, or when a <tell> asks it to perform."),
} as const;

const PRESENTED = {
  hitbox: { type: "hitbox?", ...SHORT_ONLY },
  draw: { type: "draw?", ...SHORT_ONLY },
} as const;

const PICKED = {
  kind: part("name?", "It stands for each object or tile of this class in a map's file.", {
    ...SHORT_ONLY,
    names: "kind",
  }),
  layer: part("name?", "It stands for each tile or object in this layer, or group of layers, of a map's file.", {
    ...SHORT_ONLY,
    names: "layer",
  }),
};

const INHERITING = {
  sprite: part(
    "sprite*",
    "How the members look. It changes the inherited sprite of the same name: with the same shape it gives only the fields that differ.",
  ),
  animation: { type: "animation?" },
  ...PRESENTED,
  position: part("halves?", "Where the top left corner of the box starts, in pixels. A half left out is inherited."),
} as const;

const velocity = part("halves?", "The starting speed, in pixels a frame. A half left out is inherited.");

const X = "Where the left side of its box starts, in pixels.";
const Y = "Where the top of its box starts, in pixels.";

const HALVES = {
  cx: part("expression?", "Where its middle starts, across. It keeps that when its text changes size.", SHORT_ONLY),
  cy: part("expression?", "Where its middle starts, downward. It keeps that when its text changes size.", SHORT_ONLY),
  vx: part("expression?", "Its starting speed to the right, in pixels a frame.", SHORT_ONLY),
  vy: part("expression?", "Its starting speed downward, in pixels a frame.", SHORT_ONLY),
};

const PLACE = { x: part("expression?", X, SHORT_ONLY), y: part("expression?", Y, SHORT_ONLY), ...HALVES };

const NOT_FOR_MEMBERS = ["acceleration", ...Object.keys(TRAITS), "collisions", ...Object.keys(BEHAVIOUR)];
const FOR_GROUPS = { member: "only a <group> has members", map: "only a <group> has a map" };
const GO_BESIDE = "a member takes it from its group, so write an <object> beside the group, or an inner <group>";

const BE_AN_OBJECT = "a member takes it from its group, so give it there, or make this an <object> with a name";

export const OBJECTS = {
  objects: element({
    help: "Everything in the game, in drawing order: later ones are drawn on top.",
    children: { object: { type: "object*" }, group: { type: "group*" } },
    choices: [["object", "group"]],
    within: "ETAO",
    short: WRAPPER,
    advice: { member: "put it in a <group>, or make it an <object>" },
  }),
  object: element({
    help: "One thing in the game: how it looks, where it starts and what it does.",
    attributes: {
      name: part("name", "Its name. Objects, members and groups cannot share one."),
      class: part(
        "name?",
        "A kind, by which rules and conditions select it. A projectile is out of play until fired.",
        { names: "class" },
      ),
      symbol: part("symbol?", "In a group: it stands on the one tile of the map that has this.", SHORT_ONLY),
      ...PICKED,
    },
    children: {
      sprite: { type: "sprite+", shortType: "sprite*" },
      animation: { type: "animation?" },
      ...PRESENTED,
      position: part("pair", "Where the top left corner of its box starts, in pixels. Circles too.", {
        shortType: "halves?",
      }),
      ...PLACE,
      velocity: part("pair", "Its starting speed, in pixels a frame.", { shortType: "halves?" }),
      acceleration: part("pair?", "Added to the velocity in every frame, as gravity is.", { shortType: "halves?" }),
      ...TRAITS,
      collisions: { type: "collisions", shortType: "collisions?" },
      ...BEHAVIOUR,
    },
    advice: FOR_GROUPS,
    shortAdvice: { ...FOR_GROUPS, count: "only a <group> or a <member> has a count" },
  }),
  group: element({
    help: "States once what its members have in common. A member or an inner group takes from it whatever it leaves out.",
    attributes: {
      name: part(
        "name",
        "Selects every member under the group, at any depth. Members are called name.1, name.2 and so on.",
      ),
      class: part("name?", "The class of every member.", { names: "class" }),
    },
    children: {
      ...INHERITING,
      ...PLACE,
      velocity,
      acceleration: part("halves?", "Added to each member's velocity in every frame. A half left out is inherited."),
      ...TRAITS,
      collisions: part(
        "collisions?",
        "The members' collisions. An inner group's rules follow the outer's. Some group around each member must give <enabled>.",
      ),
      ...BEHAVIOUR,
      map: { type: "map?", shortType: "map*" },
      member: { type: "member+", shortType: "member*" },
      group: { type: "group+", shortType: "group*" },
      object: part("object*", "A named member that may give all that an inner group may.", SHORT_ONLY),
    },
    choices: [["member", "group", "object"]],
    short: { doubles: { tag: "member", names: ["count", "symbol", "kind", "layer", "gap"] } },
    inherits: true,
    advice: { object: "write a <member>, or put the object beside the group" },
  }),
  member: element({
    help: "One object of the group, or with <count> several. It gives only what differs from the group.",
    attributes: {
      name: part("name?", "A name in place of group.N. A member with <count> takes none."),
      symbol: part("symbol?", "One character: the member stands on each tile of the map that has it."),
      ...PICKED,
    },
    children: {
      ...INHERITING,
      x: part("expression?", X),
      y: part("expression?", Y),
      ...HALVES,
      velocity,
      count: part(
        "expression?",
        "How many members this one stands for: a whole number from 1. It may read only window names and globals, with no <random>.",
      ),
      gap: part(
        "halves?",
        "The step from one member's start to the next. A half left out is 0. With no <gap> they share one place.",
      ),
      variables: part("variables?", "Other starting values for variables of its group.", SHORT_ONLY),
    },
    order: { whole: "sprite*, animation?, (position | (x?, y?)), velocity?, (count, gap?)?" },
    advice: Object.fromEntries(NOT_FOR_MEMBERS.map((tag) => [tag, GO_BESIDE])),
    shortAdvice: Object.fromEntries(
      [...NOT_FOR_MEMBERS, "class", "enabled", "collision", "action", "timer", "input"].map((name) => [
        name,
        BE_AN_OBJECT,
      ]),
    ),
  }),
  map: element({
    help: "A level drawn as text. Each <member symbol> under this group stands on every tile with that symbol.",
    children: {
      row: part("tiles+", "One character a tile. A space or a dot is empty, and the row is not trimmed."),
      path: part(
        "map-file",
        "A map that Tiled saved, in place of rows. A kind or a layer makes members of what is in it.",
        SHORT_ONLY,
      ),
      gap: part("halves", "From one tile's start to the next.", { shortType: "halves?" }),
    },
    choices: [["row", "path"]],
    short: { splits: { tag: "row", isRows: true } },
  }),
  collisions: element({
    help: "Whether the object takes part in collisions, and its rules for them.",
    children: {
      enabled: part("boolean", "Whether it touches other objects and the window's edges.", INHERITED),
      lockstep: part(
        "boolean?",
        "If true, everything under the group or grid is one block, which bounces and shifts together.",
      ),
      type: part("collision-type?", "box, or pixel to touch only where solid pixels meet."),
      collision: { type: "collision*" },
    },
    short: WRAPPER,
    advice: { group: "that is the older name of <lockstep>, so write <lockstep>true</lockstep>" },
  }),
  collision: element({
    help: "Commands to run at an edge, or on touching another object. With no edge, class or object, it is for any object.",
    attributes: {
      edge: part("edge?", "Makes it an edge rule. horizontal is left and right; vertical is top and bottom."),
      side: part("edge?", "Limits a touch rule to that side of the object's own box."),
      class: part("name?", "The class that the other object must have.", { names: "class" }),
      object: part("name?", "A name that must select the other object.", { names: "object" }),
      unless: part("name?", "Skips the rule while the object overlaps a third one of this class.", { names: "class" }),
      sprite: part("name?", "The look that the object itself must have.", { names: "look" }),
      ...GUARDED,
    },
    children: {
      slower: part("expression?", "The rule runs only at a speed below this."),
      faster: part("expression?", "The rule runs only at this speed or more."),
    },
    holds: "ET",
  }),
  actions: element({
    help: "What the object can be told to do.",
    children: { action: { type: "action*" } },
    short: WRAPPER,
  }),
  "own-inputs": element({
    help: "What keys make the object do.",
    children: { input: { type: "own-input*" } },
    short: WRAPPER,
    needsShort: true,
  }),
  "own-input": element({
    help: "An action that its keys trigger, while the object is active. No other input replaces it.",
    attributes: { button: part("buttons", "One or more keys, with spaces between."), ...GUARDED },
    holds: "A",
    needsShort: true,
  }),
  action: element({
    help: "Commands that a state runs with <trigger>, usually from a key.",
    attributes: { name: part("name", "The name that <trigger action> uses.") },
    holds: "A",
  }),
};
