import { createGame } from "@tagcade/core";
import { loadGame } from "@tagcade/loader";
import { describeInBrowser } from "@tagcade/testing/browser";
import { expect, it } from "vitest";
import { load } from "./page.js";

const FRAMES = 16;

/** The scenes of a white hero who crosses chequered tiles at a slant, so that the view scrolls both ways. */
async function scenesOf({ camera = "", draw = "", speed }) {
  const { definition } = await loadGame(`<tagcade>
    <window name="Steady" width="96" height="64" area="256, 160" background="#00ff00"/>
    <palette>r #ff0000  b #0000ff</palette>
    <sheet name="tile">${"rbrbrbrb brbrbrbr ".repeat(4)}</sheet>
    <state name="on">
      <group name="ground">
        <map gap="8, 8">${`${"#".repeat(32)} `.repeat(20)}</map>
        <group name="tiles" symbol="#"><image sheet="tile"/><draw ${draw}/></group>
      </group>
      <object name="hero" position="70, 50" velocity="${speed}"><bitmap>${"******* ".repeat(7)}</bitmap></object>
      <camera object="hero" ${camera}/>
    </state>
  </tagcade>`);
  const game = createGame(definition);
  const scenes = Array.from({ length: FRAMES }, () => {
    game.step();
    return game.draw();
  });
  return JSON.stringify(scenes, (key, value) => (key === "pixels" ? [...value] : value));
}

/** In the page: for each scene, the hero's box, how many colours there are, and whether the ground only shifted. */
function watch(json) {
  const renderer = createCanvasRenderer(canvas);
  let before: Int32Array;
  const frames = JSON.parse(json).map((scene) => {
    renderer.render(scene);
    const { width, height } = canvas;
    const pixels = new Int32Array(canvas.getContext("2d").getImageData(0, 0, width, height).data.buffer);
    const [first, last] = [pixels.indexOf(-1), pixels.lastIndexOf(-1)];
    const hero = [first % width, Math.floor(first / width), (last - first) % width, Math.floor((last - first) / width)];
    const changesAt = (across, down) => {
      let count = 0;
      for (let y = 0; y < height - down && count === 0; y++) {
        for (let x = 0; x < width - across && count === 0; x++) {
          const [now, then] = [pixels[y * width + x], before[(y + down) * width + x + across]];
          if (now !== then && now !== -1 && then !== -1) count++;
        }
      }
      return count;
    };
    const shifts = Array.from({ length: 100 }, (_, at) => [at % 10, Math.floor(at / 10)]);
    const isShifted = !before || shifts.some(([across, down]) => changesAt(across, down) === 0);
    before = pixels;
    return { hero, colors: new Set(pixels).size, isShifted };
  });
  renderer.dispose();
  return frames;
}

describeInBrowser("a camera that follows a hero over tiles", (openPage) => {
  it.each([1, 1.25, 2])("shows no seam, shimmer or jitter at a density of %s", async (deviceScaleFactor) => {
    const page = await load(await openPage({ deviceScaleFactor }));
    for (const game of [
      { speed: "0.5, 0.1" },
      { speed: "1.3, 0.7", draw: 'opacity="0.5"' },
      { speed: "1.3, 0.7", camera: 'lag="0.2"' },
    ]) {
      const scenes = await scenesOf(game);
      for (const width of [96, 151]) {
        await page.evaluate((css) => (canvas.style.width = css), `${width}px`);
        const frames = await page.evaluate(watch, scenes);
        const where = JSON.stringify({ ...game, width });
        expect(new Set(frames.map(({ colors }) => colors)), where).toEqual(new Set([3]));
        expect(
          frames.filter(({ isShifted }) => !isShifted),
          where,
        ).toEqual([]);
        for (const part of [0, 1, 2, 3]) {
          const values = frames.map(({ hero }) => hero[part]);
          // With lag the hero draws ahead of the view, and must never slip back.
          if (game.camera && part < 2) expect(values, where).toEqual(values.toSorted((a, b) => a - b));
          else expect(new Set(values).size, where).toBe(1);
        }
      }
    }
  });
});
