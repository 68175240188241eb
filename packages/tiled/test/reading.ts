import tiled from "../src/index.js";

export const LIMITS = { fileBytes: 2 ** 25, elementDepth: 200, nodes: 2e6, side: 8192, picturePixels: 64e6 };
export const [X, Y, D] = [2 ** 31, 2 ** 30, 2 ** 29];

export class Refusal extends Error {
  code = "bad-import";
}

const bytesOf = (file) =>
  file instanceof Uint8Array ? file : Buffer.from(typeof file === "string" ? file : JSON.stringify(file));
const beside = (path, from) => new URL(path, `file:///${from}`).pathname.slice(1);

/** Reads the first of some files, as a loader would. A picture's name gives its size: `40x10.png`. */
export async function readFiles(files, limits = {}) {
  const [own] = Object.keys(files);
  const warnings: string[] = [];
  const fail = (message, { file = own, code = "bad-import" } = {}) => {
    throw Object.assign(new Refusal(`${file}: ${message}`), { code });
  };
  const open = async (path, from) => {
    const file = beside(path, from);
    return Object.hasOwn(files, file) ? { file, bytes: bytesOf(files[file]) } : fail(`no ${path}`, { file: from });
  };
  const readPicture = async (path, from) => {
    const [, width, height] = /(\d+)x(\d+)\.png$/.exec(path) ?? fail(`no ${path}`, { file: from });
    return { file: beside(path, from), width: Number(width), height: Number(height) };
  };
  const context = { open, readPicture, fail, warn: (text) => warnings.push(text), limits: { ...LIMITS, ...limits } };
  return { ...(await tiled.readers[0].read({ ...context, file: own, bytes: bytesOf(files[own]) })), warnings };
}

export const read = (map, others = {}, limits = {}) => readFiles({ "m.tmx": map, ...others }, limits);

export const box = (x, y, width = 10, height = 10) => ({ x, y, width, height });
export const tileset = (inside = "", more = "", size = [10, 10], picture = "40x10.png") =>
  `<tileset firstgid="1" name="t" tilewidth="${size[0]}" tileheight="${size[1]}" ${more}><image source="${picture}"/>${inside}</tileset>`;
export const tmx = (layers, tilesets = tileset(), more = "", [width, height] = [2, 2]) =>
  `<map ${more} width="${width}" height="${height}" tilewidth="10" tileheight="10">${tilesets}${layers}</map>`;
export const layer = (data, encoding = 'encoding="csv"', more = "") =>
  `<layer name="a" ${more}><data ${encoding}>${data}</data></layer>`;
export const objects = (inside, more = "") => `<objectgroup name="o" ${more}>${inside}</objectgroup>`;
export const properties = (record) =>
  `<properties>${Object.entries(record)
    .map(([name, value]) => {
      const type = { number: "float", boolean: "bool" }[typeof value];
      return `<property name="${name}" ${type ? `type="${type}"` : ""} value="${value}"/>`;
    })
    .join("")}</properties>`;
export const gidBytes = (gids) => Buffer.from(Uint32Array.from(gids).buffer);
export const packed = (bytes, compression) =>
  layer(Buffer.from(bytes).toString("base64"), `encoding="base64" compression="${compression}"`);

/** For each cell, which tile of a row of tiles it shows, from 1. */
export const shown = ({ tiles, layers }, index = 0) =>
  Array.from(layers[index].grid.cells, (cell: number) => cell && tiles[cell - 1].frames[0].crop.x / 10 + 1);

/** 200 by 200 tiles, as `zstd -19` packs them from a pipe: two blocks, and no stated size. */
export const ZSTD = {
  gids: Array.from({ length: 40_000 }, (_, at) => 1 + (Math.floor((at * at) / 7) % 4)),
  bytes: Buffer.from("KLUv/QRozAAAYgECgzERufJdzxEEAMX/W2XwVKy9/SMuEU0AAAABAP3w+P+ugQq+cOI=", "base64"),
};
