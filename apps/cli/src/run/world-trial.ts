import { PlayError, type World } from "@tagcade/core";
import { jsonLine } from "../output/json.js";
import { showVector, table } from "../output/table.js";
import { badSending, type Sending } from "../usage/sendings.js";
import type { Trial } from "./trial.js";

export function worldTrial(start: () => World, sendings: readonly Sending[], json: boolean): Trial {
  if (sendings.length > 0) tryOut(sendings, start());
  const world = start();
  const due = new Map<number, Sending[]>();
  for (const sending of sendings) due.set(sending.frame, [...(due.get(sending.frame) ?? []), sending]);
  return {
    step() {
      for (const { message } of due.get(world.frame + 1) ?? []) world.send(message);
      world.step();
    },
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
function tryOut(sendings: readonly Sending[], spare: World): void {
  for (const { message, typed } of sendings) {
    try {
      spare.send(message);
    } catch (error) {
      if (error instanceof RangeError) throw badSending(typed, error.message);
      // A plug-in may take at its proper frame what it refuses now.
      if (!(error instanceof PlayError)) throw error;
    }
  }
}
