// Worlds, puppets and actors.

import { element, part } from "./declare.js";
import { SOME_TEXT } from "./texts.js";

/** What takes properties has these five, which need no `type`. */
const COMMON = {
  name: part("string?", "Its name in paths."),
  description: part("string?", "What it is, for a reader."),
  notes: part("string?", "Anything else for a reader."),
  position: part("vector?", "Where it is, from the point that it attaches at."),
  orientation: part("angles?", "Degrees about x, y and z, or one number for z."),
};

const properties = ["string", "number", "boolean", "vector", "angles", "plane"];

const joint = part("string", "A path from the puppet.", { names: "joint", form: SOME_TEXT });
const frames = part("whole?", "How many frames it takes. Without it, none.");
const color = part("color?", "A name such as color.red, or #rgb or #rrggbb.");

export const WORLDS = {
  world: element({
    help: "Joints, the actors that move them, and other worlds. It may hold the path of a .world file instead.",
    children: {
      ...COMMON,
      floor: { type: "plane?" },
      joint: { type: "joint*" },
      world: { type: "world*" },
      actor: { type: "actor*" },
    },
    properties,
    includes: true,
    advice: { puppet: "put it in a <joint>", gib: "put it in a <joint>" },
  }),
  puppet: element({
    help: "A tree of joints: the path of a .puppet file, or its content.",
    children: { ...COMMON, joint: { type: "joint+" } },
    properties,
    includes: true,
  }),
  joint: element({
    help: "What turns. It carries a gib, and further joints and puppets.",
    children: {
      ...COMMON,
      limits: { type: "limits?" },
      gib: { type: "gib?" },
      joint: { type: "joint*" },
      puppet: { type: "puppet*" },
    },
    properties,
  }),
  gib: element({
    help: "The rigid part that a joint carries: the path of a .gib file, or its content.",
    children: {
      ...COMMON,
      mesh: part("reference?", "The path of its mesh."),
      texture: part("picture?", "A PNG or JPEG file, drawn in place of its bones."),
      thickness: part("number?", "How thick its bones are."),
      color,
      input: { type: "gib-input?" },
      output: { type: "gib-output*" },
    },
    properties,
    includes: true,
  }),
  "gib-input": element({
    help: "The point of the gib that lies on its joint.",
    children: { name: part("string?", "Its name."), position: part("vector?", "Where it is on the gib.") },
  }),
  "gib-output": element({
    help: "A point that a bone runs to, and that a further joint can attach at. The first is the tip.",
    children: { name: part("string?", "Its name."), position: part("vector", "Where it is on the gib.") },
  }),
  limits: element({
    help: "How far the joint can turn.",
    children: { min: part("angles", "The least angles."), max: part("angles", "The greatest angles.") },
  }),
  plane: element({
    help: "The plane between two opposite corners.",
    children: {
      p1: part("vector", "One corner."),
      p2: part("vector", "The opposite corner."),
      material: part("reference?", "The path of its material."),
      color,
    },
  }),
  actor: element({
    help: "Moves a puppet by itself, or when it is asked to perform.",
    attributes: {
      name: part("name?", "Its path in the puppet. By default, actor."),
      puppet: part("string?", "The path of the puppet to move. In a game, by default the object's own.", {
        names: "puppet",
        form: SOME_TEXT,
      }),
    },
    children: {
      action: { type: "actor-action*" },
      repeat: part("performance?", "Starts an action whenever the actor is idle."),
    },
  }),
  "actor-action": element({
    help: "Steps that run one after another.",
    attributes: { name: part("name", "What <perform>, <repeat> and <tell> call it.") },
    children: {
      turn: { type: "turn-step*" },
      pose: { type: "pose-step*" },
      reach: { type: "reach-step*" },
      learn: part("reach-step*", "Finds by trials the pose that brings a joint's tip to a point, and remembers it."),
      wait: part("whole*", "Does nothing for so many frames."),
      perform: { type: "performance*" },
    },
  }),
  "turn-step": element({
    help: "Adds to a joint's angles.",
    attributes: { joint },
    children: { by: { type: "angles" } },
  }),
  "pose-step": element({
    help: "Takes a joint to some angles.",
    attributes: { joint },
    children: { angles: { type: "angles" }, frames },
  }),
  "reach-step": element({
    help: "Brings a joint's tip as near a point as limits allow.",
    attributes: { joint },
    children: { target: part("vector", "Two or three numbers, in the puppet's units."), frames },
  }),
  performance: element({
    help: "Runs another action of this actor.",
    attributes: { action: part("name", "One of the same actor.", { names: "action" }) },
  }),
};
