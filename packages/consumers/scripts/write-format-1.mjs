// Writes the stored forms of the files in format-1/, with the packages as they were last built.
// After the first release they are the promise itself: a change that needs this script run again breaks it.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { createGame, createWorld, record } from "@tagcade/core";
import { loadGameFile, loadWorldFile } from "@tagcade/loader/node";

const FRAMES = 400;
/** Keys are down, and the frog is in the air. */
const SNAPSHOT_FRAME = 150;

/** A key, the frame that takes its press, and for how many frames it is held. */
const PRESSES = [
  ["up", 5, 1],
  ["f", 20, 1],
  ["right", 30, 200],
  ["b", 40, 160],
  ["space", 70, 2],
  ["space", 80, 2],
  ["click", 101, 1],
  ["down", 140, 1],
  ["f", 145, 1],
  ["p", 260, 1],
  ["p", 270, 1],
];

process.chdir(fileURLToPath(new URL("../format-1", import.meta.url)));
const write = (name, value) => writeFileSync(`${name}.json`, `${JSON.stringify(value)}\n`);

function store(name, played, beforeFrame) {
  const hashes = {};
  for (let frame = 1; frame <= FRAMES; frame++) {
    beforeFrame?.(frame);
    played.step();
    if (frame % 50 === 0) hashes[frame] = played.hash();
    if (frame === SNAPSHOT_FRAME) write(`${name}.snapshot`, played.snapshot());
  }
  write(`${name}.definition`, played.definition);
  write(`${name}.hashes`, hashes);
}

const game = createGame((await loadGameFile("fair.xml")).definition, { seed: 7 });
const recording = record(game);
store("fair", game, (frame) => {
  if (frame === 100) game.point(200, 40);
  for (const [key, from, held] of PRESSES) {
    if (frame === from) game.press(key);
    if (frame === from + held) game.release(key);
  }
});
write("fair.replay", recording.replay());
store("yard", createWorld((await loadWorldFile("yard.world")).definition, { seed: 7 }));
