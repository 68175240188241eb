import { loadGame } from "@tagcade/loader";
import type { MapFile, PictureItem, Plugin } from "@tagcade/model";
import { createGame, type Game } from "../../src/index.js";

export const box = (x: number, y: number, width = 10, height = 10) => ({ x, y, width, height });

/** 3 by 2 pixels. Their reds are 10 to 60 in reading order, and their greens are 200. */
const PICTURE = Uint8Array.from([10, 20, 30, 40, 50, 60].flatMap((red) => [red, 200, 0, 255]));

/** The frame of a tile that is the one pixel with a red of 10 times `number`. */
export const dot = (number: number, seconds = 0) => ({
  crop: box((number - 1) % 3, Math.floor((number - 1) / 3), 1, 1),
  seconds,
});

export const grid = (columns: number, cells: number[], more = {}) => ({
  ...box(0, 0),
  columns,
  rows: cells.length / columns,
  cells: Uint32Array.from(cells),
  ...more,
});

export const thing = (kind: string, x: number, y: number, tile?: number, values = {}) => ({
  kind,
  box: box(x, y),
  values: new Map(Object.entries(values)),
  ...(tile !== undefined && { stamp: { ...box(x, y), tile } }),
});

/** As much of a map as a test cares about. Unless it has `tiles`, they are the six dots. */
export interface Sketch {
  readonly tiles?: readonly object[];
  readonly layers: readonly object[];
  readonly origin?: MapFile["origin"];
}

/** Reads `N.level` as the sketch of that index, and `any.sheet` as three frames whose reds are 1, 2 and 3. */
const pluginOf = (sketches: readonly Sketch[]): Plugin => ({
  name: "sketches",
  readers: [
    {
      gives: "sheet",
      endings: [".dots"],
      read: () => ({ width: 3, height: 2, durations: [1], tags: [], paint: () => PICTURE }),
    },
    {
      gives: "sheet",
      endings: [".sheet"],
      read: () => ({
        width: 1,
        height: 1,
        durations: [0.05, 0.001, 0.03],
        tags: [{ name: "all", frames: [0, 1, 2] }],
        paint: (frame) => Uint8Array.of(frame + 1, 0, 0, 255),
      }),
    },
    {
      gives: "map",
      endings: [".level"],
      async read({ file, readPicture }) {
        const picture = await readPicture("tiles.dots", file);
        const plain = [1, 2, 3, 4, 5, 6].map((number) => ({ frames: [dot(number)] }));
        const { tiles = plain, layers, origin = { x: 0, y: 0 } } = sketches[Number.parseInt(file, 10)];
        const style = { names: [], isHidden: false, depth: 0, opacity: 1, parallax: { x: 1, y: 1 }, things: [] };
        return {
          width: 2000,
          height: 2000,
          origin,
          tiles: (tiles as typeof plain).map((tile) => ({
            box: box(0, 0),
            ...tile,
            frames: tile.frames.map((frame) => ({ ...frame, picture })),
          })),
          layers: layers.map((layer) => ({ ...style, ...layer })),
        };
      },
    },
  ],
});

/** A game of 100 by 80 in the short form. */
export async function defineMapped(inside: string, ...sketches: Sketch[]) {
  const text = `<tagcade><window name="Test" width="100" height="80"/>${inside}</tagcade>`;
  return (await loadGame(text, { read: async () => Uint8Array.of(0), plugins: [pluginOf(sketches)] })).definition;
}

export const startMapped = async (inside: string, ...sketches: Sketch[]) =>
  createGame(await defineMapped(inside, ...sketches));

/** A group with so many maps. */
export const level = (inside = "", count = 1, attributes = "") =>
  `<group name="level" ${attributes}>${Array.from({ length: count }, (_, at) => `<map path="${at}.level"/>`).join("")}${inside}</group>`;

export const picturesOf = (game: Game) =>
  game.draw().items.filter((item): item is PictureItem => item.kind === "picture");

/** Each item's name and, for a picture, the number of its first dot. */
export const shown = (game: Game) =>
  game
    .draw()
    .items.map((item) => (item.kind === "picture" ? `${item.name}:${item.picture.pixels[0] / 10}` : item.name))
    .join(" ");
