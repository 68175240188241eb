import type { Cursor } from "./cursor.js";
import type { Depth, Header } from "./sprite.js";

const MAGIC = 0xa5e0;
const BYTES = 128;
const LAYER_OPACITY = 1;
const COMPOSED_GROUPS = 2;

export function readHeader(cursor: Cursor): Header {
  // Aseprite trusts the sizes of the frames, and not this one of the whole file.
  cursor.skip(4);
  if (cursor.word() !== MAGIC) cursor.fail("this is not an Aseprite file");
  const [frameCount, width, height, bits] = [cursor.word(), cursor.word(), cursor.word(), cursor.word()];
  const flags = cursor.dword();
  const speed = cursor.word();
  cursor.skip(8);
  const transparentIndex = cursor.byte();
  cursor.skip(3);
  const paletteSize = cursor.word() || 256;
  cursor.skip(BYTES - cursor.at);
  if (![8, 16, 32].includes(bits)) cursor.fail(`a pixel has ${bits} bits, and must have 8, 16 or 32`);
  if (!width || !height) cursor.fail(`the canvas is ${width} by ${height}, which is empty`);
  if (!frameCount) cursor.fail("there are no frames");
  return {
    width,
    height,
    depth: (bits / 8) as Depth,
    frameCount,
    speed,
    transparentIndex,
    paletteSize,
    hasLayerOpacity: (flags & LAYER_OPACITY) !== 0,
    composesGroups: (flags & COMPOSED_GROUPS) !== 0,
  };
}
