import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { paletteOf } from "../src/gif/palette.js";
import { shotsOf } from "../src/gif/shots.js";
import { counterGame, failingSpin, folderWith, SPUN } from "./drive.js";

const delaysIn = (bytes) =>
  [...bytes.toString("latin1").matchAll(/!\xf9.[^!](..)\0\0,/gs)].map(([, delay]) => delay.charCodeAt(0));
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

test("the delays add up to the run's length at any frame rate, about 20 to a second, and end on the last frame", () => {
  for (let framerate = 1; framerate <= 255; framerate++) {
    const frames = 7 * framerate + 3;
    const shots = [...shotsOf(frames, framerate)];
    expect(sum(shots.map(({ delay }) => delay))).toBe(Math.round((100 * frames) / framerate));
    expect(shots.length / (frames / framerate)).toBeCloseTo(Math.min(20, framerate), 0);
    expect(shots.at(-1).frame).toBe(frames);
  }
});

test("a flat colour stays exact among more colours than a GIF holds, and the rest stay near", () => {
  const pixels = Uint32Array.from({ length: 8192 }, (_, at) => (at < 4096 ? 0xff000000 + 4099 * at : 0xff123457));
  const { colors, nearest } = paletteOf(pixels);
  expect(colors.length).toBeLessThanOrEqual(256);
  expect(colors[nearest(0xff123457)]).toEqual([0x57, 0x34, 0x12]);
  expect(Math.abs(colors[nearest(pixels[40])][0] - (pixels[40] & 255))).toBeLessThan(40);
});

test.for([
  ["a.xml", "--keys", "1:+right"],
  ["a.world", "--plugin", "spin.mjs"],
])("%s is drawn as a GIF that loops, and prints what it would without", (args) => {
  const { path, json } = folderWith({ "a.xml": counterGame(), ...SPUN });
  const run = ["run", ...args, "--frames", 30, "--every", 7];
  expect(json(...run, "--gif", "a.gif")).toEqual(json(...run));
  const bytes = readFileSync(path("a.gif"));
  expect(bytes.toString("latin1")).toMatch(/^GIF89a.*NETSCAPE2\.0.*;$/s);
  expect(delaysIn(bytes)).toEqual(Array(10).fill(5));
});

test.for([
  ["--gif a.world", 2, "one of the files being read"],
  ["--gif a.gif --png ./a.gif", 2, "a file each"],
  ["--gif nowhere/a.gif", 1, "cannot write nowhere/a.gif"],
  ["--gif a.gif", 1, "no wind today"],
])("a run with %s fails, and changes no file", ([typed, status, message]) => {
  const files = { ...SPUN, "spin.mjs": failingSpin("no wind today"), "a.gif": "before" };
  const { folder, path, tagcade } = folderWith(files);
  const result = tagcade("run", "a.world", "--plugin", "spin.mjs", "--frames", 9, ...typed.split(" "));
  expect(result).toMatchObject({ status, stderr: expect.stringContaining(message) });
  expect(readdirSync(folder).sort()).toEqual(Object.keys(files).sort());
  expect(readFileSync(path("a.gif"), "utf8")).toBe("before");
});
