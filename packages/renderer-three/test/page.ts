import { loadWorld } from "@tagcade/loader";
import { bundle } from "@tagcade/testing/bundle";

const library = bundle(`
  import { createWorld, play } from "@tagcade/core";
  import { createCanvasRenderer } from "@tagcade/renderer-canvas";
  import { createThreeRenderer } from "@tagcade/renderer-three";
  const canvas = document.querySelector("canvas");
  const picks = [];
  const renderer = createThreeRenderer(canvas, { onPick: (joint) => picks.push(joint?.path) });
  Object.assign(window, { createWorld, play, createCanvasRenderer, canvas, picks, renderer,
    show(definition) {
      window.world = createWorld(definition);
      renderer.renderInDepth(world.drawInDepth());
    },
    pose(to, angles) {
      world.send({ to, type: "pose", angles });
      world.step();
      renderer.renderInDepth(world.drawInDepth());
    },
    /** How many pixels are clearly red (0), green (1) or blue (2), and where their middle is. */
    patch(channel) {
      const { width, height } = canvas;
      const copy = new OffscreenCanvas(width, height).getContext("2d");
      copy.drawImage(canvas, 0, 0);
      const { data } = copy.getImageData(0, 0, width, height);
      let [count, x, y] = [0, 0, 0];
      for (let at = 0; at < width * height; at++) {
        const [own, ...others] = [0, 1, 2].map((next) => data[4 * at + ((channel + next) % 3)]);
        if (own > 70 + Math.max(...others)) [count, x, y] = [count + 1, x + (at % width), y + Math.floor(at / width)];
      }
      return { count, x: x / count, y: y / count };
    },
  });`);

/** Gives a page a small canvas with a renderer on it, and the means to read it as globals. */
export async function load(page) {
  await page.setContent('<!doctype html><body style="margin: 0"><canvas style="width: 160px; height: 120px"></canvas>');
  await page.addScriptTag({ content: await library });
  return page;
}

export const floats = (list) => Buffer.from(Float32Array.from(list).buffer).toString("base64");
export const wholes = (list) => Buffer.from(Uint32Array.from(list).buffer).toString("base64");

/** A square of side 2 about x, 0, 0, that faces the eye and has no back. */
export const square = (x, color, more = {}, material = {}) => ({
  positions: floats([x - 1, -1, 0, x - 1, 1, 0, x + 1, 1, 0, x + 1, -1, 0]),
  indices: wholes([0, 1, 2, 0, 2, 3]),
  material: { color: [...color, 1], metalness: 0, roughness: 1, ...material },
  ...more,
});

/** Parts 1 and 2 are `shoulder` and `elbow`, which carry gibs 0 and 1, each 4 long. */
export async function arm(models, floor = "") {
  const gib = (color) => `<gib color="${color}" thickness="1"><output position="4 0"/></gib>`;
  const { definition } = await loadWorld(
    `<world><joint name="shoulder">${gib("#0000ff")}<joint name="elbow">${gib("#00ff00")}</joint></joint>${floor}</world>`,
  );
  return { ...definition, models: { meshes: [], images: [], ofGibs: [], ofParts: [], ofFloors: [], ...models } };
}
