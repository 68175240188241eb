import { deflateSync } from "node:zlib";
import type { GameDefinition } from "@tagcade/core";
import { loadGame } from "@tagcade/loader";
import { readers } from "@tagcade/readers";
import { encode } from "fast-png";

/** The side of a tile in pixels, and of the tileset in tiles. */
const TILE = 16;
const SET = 8;

/** Each layer has a tile in one cell of so many. */
const SPARSENESS = [1, 3, 7];

/** A hero who paces the first room, with the view on him, so that every size has the same work near. */
const GAME = `<tagcade>
  <window name="Tiles" width="640" height="480"/>
  <group name="level"><map path="level.tmx"/></group>
  <object name="hero" position="400, 400" velocity="1, 0">
    <rectangle width="12" height="12"/>
    <timer every="0.5"><set self.vx="-self.vx"/></timer>
  </object>
  <state name="play" shows="level hero"><camera object="hero"/></state>
</tagcade>`;

function mapOf(columns: number, rows: number): string {
  const layers = SPARSENESS.map((sparseness, layer) => {
    const cells = new Uint32Array(columns * rows).map((_, cell) => {
      const mixed = Math.imul(Math.imul(cell % columns, 7919) ^ Math.floor(cell / columns), 0x9e3779b1 + layer) >>> 8;
      return mixed % sparseness === 0 ? 1 + ((mixed >> 8) % (SET * SET)) : 0;
    });
    const data = `<data encoding="base64" compression="zlib">${deflateSync(cells).toString("base64")}</data>`;
    return `<layer name="Layer ${layer}" width="${columns}" height="${rows}">${data}</layer>`;
  });
  const size = `tilewidth="${TILE}" tileheight="${TILE}"`;
  return `<map version="1.10" orientation="orthogonal" width="${columns}" height="${rows}" ${size}>
    <tileset firstgid="1" name="tiles" ${size} tilecount="${SET * SET}" columns="${SET}">
      <image source="tiles.png" width="${SET * TILE}" height="${SET * TILE}"/>
    </tileset>${layers.join("")}</map>`;
}

/** Gives what loads a game with a Tiled map of three layers, from files in memory. */
export function loaderOfTiledGame(columns: number, rows: number): () => Promise<GameDefinition> {
  const side = SET * TILE;
  const data = new Uint8Array(4 * side * side).map((_, at) => (at % 4 === 3 ? 255 : at % 251));
  const picture = encode({ width: side, height: side, data });
  const map = new TextEncoder().encode(mapOf(columns, rows));
  const read = async (path: string): Promise<Uint8Array> => (path.endsWith(".png") ? picture : map);
  return async () => (await loadGame(GAME, { read, plugins: [readers] })).definition;
}
