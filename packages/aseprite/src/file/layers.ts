import type { Cursor } from "./cursor.js";
import type { Header, Layer } from "./sprite.js";
import { quote } from "./wording.js";

const VISIBLE = 1;
const BACKGROUND = 8;
const REFERENCE = 64;

const GROUP = 1;
const TILEMAP = 2;

// biome-ignore format: a table
const BLEND_MODES = [
  "normal", "multiply", "screen", "overlay", "darken", "lighten", "color dodge", "color burn", "hard light", "soft light",
  "difference", "exclusion", "hue", "saturation", "color", "luminosity", "addition", "subtract", "divide",
];

/** A cel names its layer in a word. */
const MOST_LAYERS = 0x10000;

/** Reads the layer that follows `earlier`. A UUID may end the chunk, and is not needed. */
export function readLayer(cursor: Cursor, header: Header, earlier: readonly Layer[]): Layer {
  const { limits, warn } = cursor.context;
  const [flags, type, level] = [cursor.word(), cursor.word(), cursor.word()];
  cursor.skip(4);
  const blend = cursor.word();
  const opacity = cursor.byte();
  cursor.skip(3);
  const name = cursor.text();
  const tileset = type === TILEMAP ? cursor.dword() : undefined;
  if (earlier.length === MOST_LAYERS) cursor.fail("there are more layers than the format can number");
  if (level > limits.elementDepth)
    cursor.fail(`the layer ${quote(name)} is in more groups than the limit of ${limits.elementDepth}`, "depth-limit");

  let parent = earlier.at(-1);
  while (parent && (!parent.isGroup || parent.level >= level)) parent = parent.parent;
  const isGroup = type === GROUP;
  const isBackground = !isGroup && (flags & BACKGROUND) !== 0;
  const isVisible = (flags & (VISIBLE | REFERENCE)) === VISIBLE && (parent?.shows ?? true);
  const shows = isVisible && type <= TILEMAP;
  const blends = isGroup ? header.composesGroups : !isBackground;
  if (isVisible && !shows) warn(`the layer ${quote(name)} is of the unknown type ${type}, and is left out`);
  if (shows && blends && blend !== 0)
    warn(`the layer ${quote(name)} has the blend mode ${BLEND_MODES[blend] ?? blend}, and is drawn as normal`);
  return {
    index: earlier.length,
    name,
    parent,
    level,
    isGroup,
    isBackground,
    shows,
    opacity: blends && (isGroup || header.hasLayerOpacity) ? opacity : 255,
    tileset,
  };
}
