import type { Builder } from "@tagcade/model";
import { coded } from "../diagnostics/fault.js";
import { quote } from "../diagnostics/wording.js";
import type { BuiltInContext } from "../tree/run-builder.js";
import { readPath } from "./shorthand.js";

/** What takes properties. Five need no `type`. */
function holder(type: string, socket: Builder["socket"], rest: Partial<Builder>): Builder {
  return {
    type,
    socket: {
      name: "string?",
      description: "string?",
      notes: "string?",
      position: "vector?",
      orientation: "angles?",
      ...socket,
    },
    properties: ["string", "number", "boolean", "vector", "angles", "plane"],
    ...rest,
  };
}

const STEPS = {
  turn: "turn-step*",
  pose: "pose-step*",
  reach: "reach-step*",
  learn: "reach-step*",
  wait: "whole*",
  perform: "performance*",
};
const JOINT = { joint: "string" };

const BUILDERS: readonly Builder[] = [
  holder(
    "world",
    { floor: "plane?", joint: "joint*", world: "world*", actor: "actor*" },
    { includes: true, advice: { puppet: "put it in a <joint>", gib: "put it in a <joint>" } },
  ),
  holder("puppet", { joint: "joint+" }, { includes: true }),
  holder("joint", { limits: "limits?", gib: "gib?", joint: "joint*", puppet: "puppet*" }, {}),
  holder(
    "gib",
    {
      mesh: "reference?",
      texture: "picture?",
      thickness: "number?",
      color: "color?",
      input: "gib-input?",
      output: "gib-output*",
    },
    { includes: true },
  ),
  { type: "gib-input", socket: { name: "string?", position: "vector?" } },
  { type: "gib-output", socket: { name: "string?", position: "vector" } },
  { type: "limits", socket: { min: "angles", max: "angles" } },
  { type: "plane", socket: { p1: "vector", p2: "vector", material: "reference?", color: "color?" } },
  { type: "reference", build: readReference },
  {
    type: "actor",
    attributes: { name: "name?", puppet: "string?" },
    socket: { action: "actor-action*", repeat: "performance?" },
  },
  { type: "actor-action", attributes: { name: "name" }, socket: STEPS },
  { type: "turn-step", attributes: JOINT, socket: { by: "angles" } },
  { type: "pose-step", attributes: JOINT, socket: { angles: "angles", frames: "whole?" } },
  { type: "reach-step", attributes: JOINT, socket: { target: "vector", frames: "whole?" } },
  { type: "performance", attributes: { action: "name" }, socket: {} },
];

/** Worlds, puppets and actors. Their children may stand in any order. */
export const WORLD_BUILDERS: readonly Builder[] = BUILDERS.map((builder) => ({ attributes: {}, ...builder }));

/** A file in a format that only a renderer or a plug-in knows. */
async function readReference(context: BuiltInContext): Promise<string> {
  const path = readPath(context, "a file");
  const { found, offer } = await context.lookFor(path);
  if (!found) {
    context.warn(
      `there is no file ${quote(path)}${offer || "; it stays as a reference"}`,
      coded("missing-reference", path),
    );
  }
  return path;
}
