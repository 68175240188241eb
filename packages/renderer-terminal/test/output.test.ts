import { bundle } from "@tagcade/testing/bundle";
import { circleAt, rectangleAt, sceneOf, textAt } from "@tagcade/testing/scene";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { emulate, shown } from "./fake-terminal.js";

const ballAt = (x) => sceneOf([rectangleAt([0, 200, 800, 100], "#0000ff"), rectangleAt([x, 100, 10, 10])]);

describe("what is written", () => {
  it("is only the changed cells, in one synchronized write", async () => {
    const { renderer, output, show } = emulate();
    await show(ballAt(100));
    renderer.render(ballAt(101));
    expect(output.writes).toEqual([]);
    renderer.render(ballAt(110));
    expect(output.writes).toEqual(["\x1b[?2026h\x1b[6;11H\x1b[48;2;0;0;0m \x1b[38;2;255;255;255m▀\x1b[?2026l"]);
  });

  it("is under a twentieth of a full redraw for each frame of lanes of traffic", () => {
    const { renderer, output } = emulate();
    for (let frame = 0; frame <= 120; frame++) {
      const lanes = Array.from({ length: 10 }, (_, lane) => [
        rectangleAt([0, 48 * lane, 800, 48], lane < 5 ? "#00008b" : "#404040"),
        ...[0, 250, 500].map((x) =>
          rectangleAt([x + 30 * lane + frame * (lane % 2 ? 0.7 : -0.5), 48 * lane + 6, 90, 36]),
        ),
      ]);
      renderer.render(sceneOf(lanes.flat()));
    }
    const [, full, ...changes] = output.writes;
    expect(Buffer.byteLength(changes.join("")) / 120 / Buffer.byteLength(full)).toBeLessThan(0.05);
  });

  it("drops frames while the output is backed up, and then shows the newest", async () => {
    const { renderer, output, show, flush, art } = emulate();
    output.isBackedUp = true;
    await show(ballAt(100));
    for (const x of [200, 300]) renderer.render(ballAt(x));
    expect(output.writes).toEqual([]);
    output.emit("drain");
    await flush();
    expect(art()).toEqual({ x: 30, y: 10, rows: ["*"] });
  });

  it("is nothing after dispose", async () => {
    const { renderer, output, show, flush } = emulate();
    await show(ballAt(100));
    renderer.dispose();
    await flush();
    renderer.dispose();
    renderer.render(ballAt(200));
    expect([output.writes, output.eventNames()]).toEqual([[], []]);
  });

  it("leaves the same screen after any frames as the last one drawn alone", async () => {
    const place = fc.integer({ min: -60, max: 820 });
    const color = fc.constantFrom("#ff0000", "#ffffff", "#000000", "#00008b");
    const box = fc.tuple(place, place, fc.nat(400), fc.nat(400));
    const item = fc.oneof(
      fc.tuple(box, color, fc.constantFrom(0, 30)).map((parts) => rectangleAt(...parts)),
      fc.tuple(box, color).map((parts) => circleAt(...parts)),
      fc
        .tuple(fc.constantFrom("a b", "青蛙x青蛙", "é\x07"), place, place, fc.nat(90), color)
        .map((parts) => textAt(...parts)),
    );
    const frames = fc.array(fc.array(item, { maxLength: 8 }), { minLength: 2, maxLength: 4 });
    const looks = ({ cell }) =>
      Array.from({ length: 20 * 6 }, (_, index) => {
        const { glyph, foreground, background } = cell(index % 20, Math.floor(index / 20));
        if (glyph === "▄") return `▀ ${background} ${foreground}`;
        return glyph.trim() ? `${glyph} ${foreground} ${background}` : `${background}`;
      });
    await fc.assert(
      fc.asyncProperty(frames, fc.constantFrom(24, 4, 1), async (scenes, colorDepth) => {
        const options = { columns: 20, rows: 6, colorDepth };
        const terminal = emulate(options);
        for (const items of scenes) await terminal.show(sceneOf(items));
        expect(looks(terminal)).toEqual(looks(await shown(sceneOf(scenes.at(-1)), options)));
      }),
      { seed: 1, numRuns: 150 },
    );
  });
});

it("needs nothing of Node in its main entry", async () => {
  const script = await bundle('export * from "@tagcade/renderer-terminal";', { platform: "browser", format: "esm" });
  expect(script).not.toMatch(/\b(process|Buffer|setImmediate)\b/);
});
