import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { createGame, record } from "@tagcade/core";
import { loadGame } from "@tagcade/loader";
import { gameXml, objectXml } from "@tagcade/testing/xml";
import { expect, test } from "vitest";
import { counterGame, crowdedGame, ENTRY, folderWith } from "./drive.js";

const game = { "a.xml": counterGame() };

test("a key script taps, holds and releases, each just before its frame", () => {
  const { json } = folderWith(game);
  const lines = json("run", "a.xml", "--frames", 8, "--every", 1, "--keys", "2:+right 4:-Right 6:- 1:space 2:space");
  const xs = lines.map(({ objects }) => Math.round(objects[0].x - lines[0].objects[0].x));
  expect(xs).toEqual([0, 2, 4, 4, 4, 6, 6, 6]);
  expect(lines.at(-1).objects[0].variables.count).toBe(702);
});

test("--every prints each Nth frame and the last, with the sounds since the line before", () => {
  const lines = folderWith(game).json("run", "a.xml", "--frames", 5, "--every", 2, "--keys", "1:space 5:space");
  expect(lines.map(({ frame, sounds }) => [frame, sounds])).toEqual([
    [2, [{ frame: 1, name: "beep" }]],
    [4, []],
    [5, [{ frame: 5, name: "beep" }]],
  ]);
});

test("the seed is 1 unless given", () => {
  const { json } = folderWith(game);
  const hash = (...flags) => json("run", "a.xml", "--frames", 0, ...flags)[0].hash;
  expect(hash()).toBe(hash("--seed", 1));
  expect(hash()).not.toBe(hash("--seed", 2));
});

test("without --json it prints a summary and the active objects", () => {
  const { stdout } = folderWith(game).tagcade("run", "a.xml", "--frames", 3);
  expect(stdout).toMatch(
    /^frame 3, state main, hash \w+\n\nACTIVE.*\nhero .* count=700 zero=0\nlabel +20 +120 .*"FIRST"/,
  );
});

test("a fault while playing is reported once with its line, and the game goes on", () => {
  const { status, stdout, stderr } = folderWith(game).tagcade("run", "a.xml", "--frames", 9, "--keys", "1:f 5:f");
  expect(status).toBe(0);
  expect(stdout).toContain("frame 9");
  expect(stderr).toMatch(/^a\.xml:8:\d+: .*\n {2}8 \| .*1 \/ hero\.zero.*\n +\| +\^\n$/);
});

test("a frame that passes a limit ends the run with status 1", () => {
  const { status, stderr } = folderWith({ "a.xml": crowdedGame() }).tagcade("run", "a.xml", "--frames", 1);
  expect(status).toBe(1);
  expect(stderr.match(/^a\.xml:4:\d+: error: .*crowd/gm)).toHaveLength(1);
});

test("a replay brings its seed and length, and outlives a comment but not an edit", async () => {
  const played = createGame((await loadGame(counterGame())).definition, { seed: 7 });
  const recording = record(played);
  played.press("right");
  for (let frame = 0; frame < 10; frame++) played.step();
  const { json, tagcade } = folderWith({
    "a.xml": `<!-- new -->\n${counterGame()}`,
    "b.xml": counterGame("SECOND"),
    "r.json": `\ufeff${JSON.stringify(recording.replay())}`,
  });
  expect(json("run", "a.xml", "--replay", "r.json")).toMatchObject([{ frame: 10, hash: played.hash() }]);
  const refused = tagcade("run", "b.xml", "--replay", "r.json");
  expect(refused).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining("cannot replay r.json: ") });
});

test("a replay brings the sets that a program made while it recorded", async () => {
  const xml = gameXml([objectXml("a")], { globals: { lives: 3 } });
  const played = createGame((await loadGame(xml)).definition);
  const recording = record(played);
  played.set("a.vx", 2);
  for (let frame = 0; frame < 10; frame++) played.step();
  played.set("lives", 9);
  const { json } = folderWith({ "a.xml": xml, "r.json": JSON.stringify(recording.replay()) });
  expect(json("run", "a.xml", "--replay", "r.json")).toMatchObject([{ frame: 10, hash: played.hash() }]);
});

test.for(["", "null", "0", "[]", '{"format":1', '{"format":1}'])("%j is refused as a replay", (content) => {
  const result = folderWith({ ...game, "r.json": content }).tagcade("run", "a.xml", "--replay", "r.json");
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining("cannot replay r.json: ") });
});

test("--png draws the last frame at the window's size, and leaves no other file", async () => {
  const { tagcade, path, folder } = folderWith({ "a.xml": gameXml([objectXml("box", { velocity: [10, 0] })]) });
  expect(tagcade("run", "a.xml", "--frames", 3, "--png", "a.png").status).toBe(0);
  const { createCanvas, loadImage } = await import("@napi-rs/canvas");
  const image = await loadImage(readFileSync(path("a.png")));
  const context = createCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  expect([image.width, image.height]).toEqual([320, 240]);
  expect([5, 35].map((x) => [...context.getImageData(x, 5, 1, 1).data])).toEqual([
    [0, 0, 0, 255],
    [255, 255, 255, 255],
  ]);
  expect(readdirSync(folder)).toEqual(["a.png", "a.xml"]);
});

test("an output that cannot be written is refused before the run", () => {
  const result = folderWith(game).tagcade("run", "a.xml", "--frames", 1e12, "--png", "nowhere/a.png");
  expect(result).toMatchObject({
    status: 1,
    stderr: "tagcade: error: cannot write nowhere/a.png: no such file or directory\n",
  });
});

test("a closed pipe ends an endless run quietly", async () => {
  const flags = ["--frames", "1000000000000", "--every", "1", "--json"];
  const child = spawn(process.execPath, [ENTRY, "run", folderWith(game).path("a.xml"), ...flags]);
  const ending = Promise.all([once(child, "exit"), text(child.stderr)]);
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect(await ending).toEqual([[0, null], ""]);
});

test("--json gives the top left of the view", () => {
  const level = gameXml([objectXml("a", { at: [995, 0] })], { area: [2000, 240], camera: "a" });
  expect(folderWith({ "a.xml": level }).json("run", "a.xml", "--frames", 0)[0].camera).toEqual({ x: 840, y: 0 });
});
