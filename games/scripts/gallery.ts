// Draws the pictures of docs/gallery.md and the README's GIF, with the command line as it is built.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const FOLDER = fileURLToPath(new URL("..", import.meta.url));
const IMAGES = "../docs/images";

/** How far through its replay a game is drawn, where the middle shows it badly. */
const SHARES: Readonly<Record<string, number>> = {
  thimble: 0.1874,
  russet: 0.19,
  breakout: 0.1,
  asteroids: 0.12,
  invaders: 0.2,
};
/** Their pictures are a browser's, in depth, which `run` cannot draw. So they are kept. */
const IN_DEPTH: readonly string[] = ["burdock"];
const WORLD_FRAMES = 90;
const GIF_FRAMES = 606;

const replayOf = (name: string): string => `replays/${name}.replay.json`;

function readJson<Shape>(file: string): Shape {
  return JSON.parse(readFileSync(FOLDER + file, "utf8"));
}

function run(file: string, frames: number, ...flags: string[]): void {
  const command = ["../apps/cli/dist/tagcade.js", "run", file, "--frames", String(frames), ...flags];
  execFileSync(process.execPath, command, { cwd: FOLDER, stdio: ["ignore", "ignore", "inherit"] });
  console.log(flags.at(-1));
}

mkdirSync(`${FOLDER}${IMAGES}/gallery`, { recursive: true });
for (const { name, file, plugins = [] } of readJson<{ name: string; file: string; plugins?: string[] }[]>(
  "games.json",
)) {
  if (IN_DEPTH.includes(name)) continue;
  const flags = [...plugins.flatMap((plugin) => ["--plugin", plugin]), "--png", `${IMAGES}/gallery/${name}.png`];
  if (file.endsWith(".world")) {
    run(file, WORLD_FRAMES, ...flags);
  } else {
    const { frames } = readJson<{ frames: number }>(replayOf(name));
    run(file, Math.round(frames * (SHARES[name] ?? 0.5)), "--replay", replayOf(name), ...flags);
  }
}
run("russet.xml", GIF_FRAMES, "--replay", replayOf("russet"), "--gif", `${IMAGES}/russet.gif`);
