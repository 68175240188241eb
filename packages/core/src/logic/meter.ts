import { type Command, commandsInside } from "@tagcade/model";
import type { Parts } from "../frame/feature.js";
import { type Frames, framesOf } from "./frames.js";

/** How many steps it takes to do something to one object, where that is more than one. */
const WEIGHTS = new Map(
  Object.entries({ reset: 16, load: 16, restart: 16, tell: 200, become: 4, play: 8, tween: 8, push: 4, pop: 4, go: 4 }),
);

/** How many parts of its expressions count as one more step. */
const PARTS_A_STEP = 16;

/** How many parts a command's value has, the commands inside it aside. */
function partsIn(value: unknown): number {
  if (typeof value !== "object" || value === null) return 0;
  let count = 1;
  for (const [key, part] of Object.entries(value))
    if (key !== "commands" && key !== "otherwise") count += partsIn(part);
  return count;
}

/** The steps that working out an expression counts for. */
export const stepsOf = (value: unknown): number => 1 + Math.floor(partsIn(value) / PARTS_A_STEP);

/** The steps that a command counts for, those of its rounds and of the commands inside it aside. */
export function costOf({ names, bodies, compiler }: Parts, command: Command): number {
  const { type, value } = command;
  if (compiler.ofPlugins.has(type)) return 8 + commandsInside(command).length;
  const { object, variable } = Object(value);
  const name: string | undefined = object ?? variable?.owner;
  const span = name === undefined ? undefined : names.spans.get(name);
  const selection = name !== undefined && "selections" in command ? command.selections?.[name] : undefined;
  const isWhole = ["push", "pop", "go", "restart"].includes(type) || (type === "reset" && object === undefined);
  const ofClass = selection?.by === "class" ? names.ofClass(names.classNamed(selection.name)).length : 1;
  const objects = isWhole ? bodies.count : span && !selection ? span.end - span.start : ofClass;
  return stepsOf(value) - 1 + Math.max(1, objects) * (WEIGHTS.get(type) ?? 1);
}

/** Makes every list count its commands. Only what can go on without end checks the count. */
export function meterCommands(parts: Parts): Frames {
  const frames = framesOf(parts);
  parts.compiler.join = (runs, commands) => {
    const cost = commands.reduce((sum, command) => sum + costOf(parts, command), 0);
    return (self) => {
      frames.steps += cost;
      for (let index = 0; index < runs.length; index++) runs[index](self);
    };
  };
  return frames;
}
