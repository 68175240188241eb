import { PlayError, type World } from "@tagcade/core";
import { jsonLine } from "../output/json.js";
import { showVector, table } from "../output/table.js";
import { badMessage, type TimedMessage } from "../usage/timed-messages.js";
import type { Runner } from "./runner.js";

/** Starts a world. `step` sends the messages that are due, and plays the next frame. */
export function startSending(start: () => World, messages: readonly TimedMessage[]): { world: World; step(): void } {
  if (messages.length > 0) tryOut(messages, start());
  const world = start();
  const due = new Map<number, TimedMessage[]>();
  for (const timed of messages) due.set(timed.frame, [...(due.get(timed.frame) ?? []), timed]);
  return {
    world,
    step() {
      for (const { message } of due.get(world.frame + 1) ?? []) world.send(message);
      world.step();
    },
  };
}

export function worldRunner(start: () => World, messages: readonly TimedMessage[], json: boolean): Runner {
  const { world, step } = startSending(start, messages);
  return {
    framerate: world.framerate,
    step,
    report() {
      const [frame, hash] = [world.frame, world.hash()];
      return json ? jsonLine({ frame, hash, joints: world.joints }) : [`frame ${frame}, hash ${hash}\n`];
    },
    *details() {
      const rows = world.joints.map(({ path, position, tip, orientation }) => [
        path,
        ...[position, tip, orientation].map(showVector),
      ]);
      if (rows.length === 0) return;
      yield "\n";
      yield* table([["JOINT", "POSITION", "TIP", "ORIENTATION"], ...rows]);
    },
    draw: () => world.draw(),
  };
}

/** Sends every message to a spare world, so that a mistyped one is refused before anything is printed. */
function tryOut(messages: readonly TimedMessage[], spare: World): void {
  for (const { message, typed } of messages) {
    try {
      spare.send(message);
    } catch (error) {
      if (error instanceof RangeError) throw badMessage(typed, error.message);
      // A plug-in may take at its proper frame what it refuses now.
      if (!(error instanceof PlayError)) throw error;
    }
  }
}
