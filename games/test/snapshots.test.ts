import { createGame } from "@tagcade/core";
import { expect, test } from "vitest";
import { load, replayOf } from "./shipped.js";

test("a snapshot from any frame of a won Frogger has the same future", async () => {
  const { definition } = await load("frogger.xml");
  const replay = replayOf("frogger");
  const original = createGame(definition, { replay });
  const snapshots = [original.snapshot()];
  const hashes = [original.hash()];
  while (original.frame < replay.frames) {
    original.step();
    snapshots.push(original.snapshot());
    hashes.push(original.hash());
  }
  expect(original.state).toBe("won");

  // Backward and in another game, so that what a snapshot leaves out cannot be right by being left over.
  const other = createGame(definition, { replay });
  for (let frame = replay.frames - 1; frame >= 0; frame--) {
    other.restore(snapshots[frame]);
    const until = frame % 100 === 0 ? replay.frames : Math.min(frame + 30, replay.frames);
    while (other.frame < until) other.step();
    expect(other.hash(), `from frame ${frame} to ${until}`).toBe(hashes[until]);
  }
});
