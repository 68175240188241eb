// Writes what a release stores, for later versions to be held to: node write-stored.mjs CHECKOUT FOLDER
// CHECKOUT is that release, built. Once it is released, a change that needs this script run again breaks a promise.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { digestOf } from "./digest.mjs";

const [checkout, folder] = process.argv.slice(2).map((path) => resolve(path));
const importFrom = (path) => import(pathToFileURL(join(checkout, path)).href);
const readJson = (path) => JSON.parse(readFileSync(join(checkout, path), "utf8"));
const { createGame, createWorld, record } = await importFrom("packages/core/dist/index.js");
const { loadGameFile, loadWorldFile } = await importFrom("packages/loader/dist/node.js");
const { readers } = await importFrom("packages/readers/dist/index.js");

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

mkdirSync(join(folder, "shipped"), { recursive: true });
const write = (name, value) => writeFileSync(join(folder, `${name}.json`), `${JSON.stringify(value)}\n`);

function store(name, played, beforeFrame) {
  const [hashes, digests] = [{}, {}];
  for (let frame = 1; frame <= FRAMES; frame++) {
    beforeFrame?.(frame);
    played.step();
    if (frame % 50 === 0) [hashes[frame], digests[frame]] = [played.hash(), digestOf(played)];
    if (frame === SNAPSHOT_FRAME) write(`${name}.snapshot`, played.snapshot());
  }
  write(`${name}.definition`, played.definition);
  write(`${name}.hashes`, hashes);
  write(`${name}.digests`, digests);
}

// Every format's folder stores the same two files.
process.chdir(fileURLToPath(new URL("../format-1", import.meta.url)));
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

// Each shipped game is recorded as it plays its own replay, and each world is left to itself.
for (const { name, file, plugins: modules = [] } of readJson("games/games.json")) {
  const plugins = await Promise.all(modules.map(async (module) => (await importFrom(`games/${module}`)).default));
  const isGame = file.endsWith(".xml");
  const { definition } = await (isGame ? loadGameFile : loadWorldFile)(join(checkout, "games", file), {
    plugins: [readers, ...plugins],
  });
  const replay = isGame ? readJson(`games/replays/${name}.replay.json`) : { frames: FRAMES };
  const played = isGame ? createGame(definition, { replay }) : createWorld(definition, { seed: 7, plugins });
  const taken = isGame ? record(played) : undefined;
  const playTo = (frame) => {
    while (played.frame < frame) played.step();
    return digestOf(played);
  };
  const halfway = playTo(replay.frames >> 1);
  const snapshot = played.snapshot().toJSON();
  const end = playTo(replay.frames);
  write(`shipped/${name}`, {
    file,
    plugins: modules,
    frames: replay.frames,
    halfway,
    end,
    snapshot,
    replay: taken?.replay(),
  });
}
