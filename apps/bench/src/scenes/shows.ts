import type { GameDefinition } from "@tagcade/core";
import { loadGame } from "@tagcade/loader";
import { readers } from "@tagcade/readers";
import { encode } from "fast-png";
import {
  BACKGROUND,
  CELL,
  COLUMNS,
  FRAMES_A_CELL,
  FRAMES_A_LEG,
  FRAMES_A_PAN,
  HEIGHT,
  ROWS,
  SHEET,
  type Show,
  VIEW,
  WIDTH,
} from "./show.js";

const SPRITES = 5000;
const SIDE = SHEET * CELL;
const HALF = (SHEET * SHEET) / 2;

/** Each layer has a tile in one cell of so many. */
const SPARSENESS = [1, 3, 7];

/** A whole number below `limit` that looks random. */
function pick(index: number, salt: number, limit: number): number {
  const mixed = Math.imul(index + 1, 0x9e3779b1) ^ Math.imul(salt + 1, 0x7feb352d);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8) % limit;
}

/** The first half of the cells are speckled discs on a clear ground. The rest are solid. */
function paintSheet(): Uint8Array {
  const data = new Uint8Array(4 * SIDE * SIDE);
  for (let at = 0; at < SIDE * SIDE; at++) {
    const [x, y] = [at % SIDE, Math.floor(at / SIDE)];
    const cell = Math.floor(y / CELL) * SHEET + Math.floor(x / CELL);
    if (cell < HALF && Math.hypot((x % CELL) - 7.5, (y % CELL) - 7.5) > 6 + (cell % SHEET) / 3) continue;
    data.set([...[0, 1, 2].map((channel) => pick(cell, channel, 200) + pick(at, channel, 56)), 255], 4 * at);
  }
  return encode({ width: SIDE, height: SIDE, data });
}

const spritesOf = (): Show["sprites"] =>
  Array.from({ length: SPRITES }, (_, n) => ({
    x: 60 + pick(n, 0, WIDTH - 120 - CELL),
    y: 60 + pick(n, 1, HEIGHT - 120 - CELL),
    vx: (pick(n, 2, 16) - 7.5) / 4,
    vy: (pick(n, 3, 16) - 7.5) / 4,
    row: n % (SHEET / 2),
  }));

const layersOf = (): Show["layers"] =>
  SPARSENESS.map((sparseness, layer) =>
    Array.from({ length: ROWS }, (_, row) =>
      Array.from({ length: COLUMNS }, (_, column) => {
        const at = row * COLUMNS + column;
        return pick(at, layer, sparseness) > 0 ? -1 : pick(at, 3 + layer, HALF) + (layer === 0 ? HALF : 0);
      }),
    ),
  );

const turnsBack = (frames: number): string =>
  `<timer every="${frames / 60}"><set self.vx="-self.vx"/><set self.vy="-self.vy"/></timer>`;

function crowdXml({ sprites }: Show): string {
  const members = sprites.map(
    ({ x, y, vx, vy, row }) => `<member position="${x}, ${y}" velocity="${vx}, ${vy}">
      <image sheet="art" frames="${row * SHEET}-${(row + 1) * SHEET - 1}" interval="${FRAMES_A_CELL / 60}"/></member>`,
  );
  return `<sheet name="art" path="art.png" cell="${CELL}, ${CELL}"/>
    <group name="crowd">${turnsBack(FRAMES_A_LEG)}${members.join("")}</group>`;
}

const MAP_XML = `<group name="level"><map path="level.tmx"/></group>
  <object name="eye" position="${VIEW.x + WIDTH / 2 - 1}, ${VIEW.y + HEIGHT / 2 - 1}" velocity="${VIEW.vx}, ${VIEW.vy}">
    <rectangle width="2" height="2"/><draw opacity="0"/>${turnsBack(FRAMES_A_PAN)}
  </object>
  <state name="play" shows="level eye"><camera object="eye"/></state>`;

function tmxOf({ layers }: Show): string {
  const [size, tileSize] = [`width="${COLUMNS}" height="${ROWS}"`, `tilewidth="${CELL}" tileheight="${CELL}"`];
  const grids = layers.map(
    (rows, n) =>
      `<layer name="Layer ${n}" ${size}><data encoding="csv">${rows.flat().map((cell) => cell + 1)}</data></layer>`,
  );
  return `<map version="1.10" orientation="orthogonal" ${size} ${tileSize}>
    <tileset firstgid="1" name="art" ${tileSize} tilecount="${SHEET * SHEET}" columns="${SHEET}">
      <image source="art.png" width="${SIDE}" height="${SIDE}"/>
    </tileset>${grids.join("")}</map>`;
}

export type ShowName = "sprites" | "map";

export const showOf = (name: ShowName): Show => ({
  art: `data:image/png;base64,${Buffer.from(paintSheet()).toString("base64")}`,
  sprites: name === "sprites" ? spritesOf() : [],
  layers: name === "map" ? layersOf() : [],
});

/** The same as an ordinary game. */
export async function gameOfShow(show: Show): Promise<GameDefinition> {
  const xml = `<tagcade><window name="Show" width="${WIDTH}" height="${HEIGHT}" background="${BACKGROUND}"/>
    ${show.layers.length > 0 ? MAP_XML : crowdXml(show)}</tagcade>`;
  const read = async (path: string): Promise<Uint8Array> =>
    path.endsWith(".png") ? paintSheet() : new TextEncoder().encode(tmxOf(show));
  return (await loadGame(xml, { read, plugins: [readers] })).definition;
}
