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
const at = part("number", "Its time, in seconds.");
const clip = part("name", "One of the puppet's clips.", { names: "clip" });
const fade = part("whole?", "How many frames it takes to fade. Without it, none.");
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
    children: {
      ...COMMON,
      joint: { type: "joint+" },
      clip: { type: "clip*" },
      scale: part("puppet-scale?", "For a glTF or BVH file: the size of one of its units."),
    },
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
  clip: element({
    help: "A movement of some joints, which a play message starts.",
    attributes: {
      name: part("name", "What play and stop call it."),
      end: part("clip-end?", "What it does past its last key: stop unless given."),
    },
    children: { track: { type: "track+" } },
  }),
  track: element({
    help: "The angles of one joint, at rising times.",
    attributes: { joint, ease: part("ease?", "How it goes from each key to the next: linear unless given.") },
    children: { key: { type: "angles-key+" } },
  }),
  "angles-key": { help: "Degrees about x, y and z, or one number for z.", attributes: { at } },
  "target-key": { help: "Where the tip should be: two or three numbers.", attributes: { at } },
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
      play: { type: "play-step*" },
      stop: { type: "stop-step*" },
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
    attributes: { joint, clip: part("name?", "For <learn>: the name of the clip that it makes of its keys.") },
    children: {
      target: part("vector", "Two or three numbers, in the puppet's units."),
      key: part("target-key+", "For <learn> with a clip: where the tip should be at that time."),
      frames,
    },
    choices: [["target", "key"]],
  }),
  "play-step": element({
    help: "Starts a clip, over those that are playing. It takes no time.",
    attributes: { clip, end: part("clip-end?", "What it does past its last key, in place of the clip's own.") },
    children: { frames: fade, speed: part("number?", "1 unless given, and never negative.") },
  }),
  "stop-step": element({
    help: "Ends a clip. It takes no time.",
    attributes: { clip },
    children: { frames: fade },
  }),
  performance: element({
    help: "Runs another action of this actor.",
    attributes: { action: part("name", "One of the same actor.", { names: "action" }) },
  }),
};
