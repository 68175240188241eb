import { readFile } from "node:fs/promises";
import { loadGame } from "@tagcade/loader";
import { describe, expect, it } from "vitest";
import aseprite from "../src/index.js";
import { BLUE, CLEAR, pixelsOf, RED, read } from "./reading.js";
import { writeAseprite } from "./write-aseprite.js";
import { cel, chunk, file, frame, layer, type Tag } from "./write-chunks.js";

const tagged = (...tags: Tag[]) => {
  const frames = [50, 100, 150, 200, 250].map((milliseconds) => ({ milliseconds, layers: [RED] }));
  return writeAseprite({ width: 1, height: 1, frames, tags });
};

describe("frames", () => {
  it("of an old file count their chunks in the old field, and last as long as the header says", () => {
    const first = frame([layer(), cel(1, 1, RED)], { milliseconds: 0, isOld: true });
    const bytes = file(1, 1, [first, frame([], { milliseconds: 20 })], { speed: 250 });
    expect(read(bytes).sheet.durations).toEqual([0.25, 0.02]);
    expect([pixelsOf(bytes, 0), pixelsOf(bytes, 1)]).toEqual([[RED], [CLEAR]]);
  });

  it("may have more chunks than the old field can count", () => {
    const padding = Array(0x10000)
      .fill([...chunk(0x2017)])
      .flat();
    const bytes = file(1, 1, [frame([padding, layer(), cel(1, 1, BLUE)])]);
    const view = new DataView(bytes.buffer);
    view.setUint16(134, 0xffff, true);
    view.setUint32(140, 0x10002, true);
    expect(pixelsOf(bytes)).toEqual([BLUE]);
  });
});

describe("a tag", () => {
  it.each([
    ["forward", 4, [1, 2, 3, 4]],
    ["reverse", 4, [4, 3, 2, 1]],
    ["ping-pong", 4, [1, 2, 3, 4, 3, 2]],
    ["ping-pong-reverse", 4, [4, 3, 2, 1, 2, 3]],
    ["ping-pong", 2, [1, 2]],
    ["ping-pong", 1, [1]],
  ] as const)("that goes %s from 1 to %i plays %j, whatever its repeat count", (direction, to, frames) => {
    expect(read(tagged({ name: "été", from: 1, to, direction, repeat: 3 })).sheet.tags).toEqual([
      { name: "été", frames },
    ]);
  });

  it("is held to the frames that there are, with a warning", () => {
    const { sheet, warnings } = read(tagged({ name: "long", from: 3, to: 9 }));
    expect([sheet.tags[0].frames, warnings]).toEqual([[3, 4], [expect.stringContaining('"long"')]]);
  });
});

describe("in a game", () => {
  const load = (look: string, bytes: Uint8Array) =>
    loadGame(
      `<tagcade><window name="t" width="99" height="99"/><sheet name="s" path="a.ASE"/><object name="a">${look}</object></tagcade>`,
      { read: async () => bytes, plugins: [aseprite] },
    );

  it("a tag is an animated look, with the durations of its frames", async () => {
    const { definition } = await load(
      '<image sheet="s" tag="back"/>',
      tagged({ name: "back", from: 1, to: 2, direction: "reverse" }),
    );
    expect(JSON.stringify(definition)).toMatch(/"frames":\[2,1\].*"durations":\[0\.15,0\.1\]/);
  });

  it("an error names the file, the frame and the chunk", async () => {
    await expect(load('<image path="a.ASE"/>', tagged().slice(0, -3))).rejects.toThrow(
      'in "a.ASE": frame 4, chunk 0 (cel): it is cut short',
    );
  });
});

it("the manual's sprite has the tags that the manual plays", async () => {
  const { sheet } = read(await readFile(new URL("../../../docs/examples/aseprite/slime.aseprite", import.meta.url)));
  expect(sheet.tags.map(({ name, frames }) => `${name} ${frames}`)).toEqual(["idle 0,1", "hop 2,3,4,3", "melt 5,6"]);
});
