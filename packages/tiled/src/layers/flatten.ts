// Groups of layers pass what they have on to those in them.

import type { LayerFile, Vector } from "@tagcade/model";
import { type Budget, RECORD } from "../syntax/budget.js";
import { type Channels, channelsOf, colorOf } from "../syntax/colors.js";
import { type Part, quote } from "../syntax/part.js";
import { propertiesOf } from "../syntax/properties.js";

const TYPES = ["tilelayer", "objectgroup", "imagelayer", "group"];

type Style = Omit<LayerFile, "grid" | "things">;

export interface Layer {
  readonly part: Part;
  readonly type: string;
  /** In pixels, with those of the groups around it. */
  readonly offset: Vector<number>;
  readonly style: Style;
}

interface Passed extends Pick<Layer, "offset" | "style"> {
  readonly tint: Channels;
}

const WHITE: Channels = [255, 255, 255, 255];
const PLAIN: Passed = {
  offset: { x: 0, y: 0 },
  tint: WHITE,
  style: { names: [], isHidden: false, depth: 0, opacity: 1, parallax: { x: 1, y: 1 } },
};

/** Back to front. A group is there itself only if it is empty. */
export function flatten(map: Part, budget: Budget): Layer[] {
  const layers: Layer[] = [];
  function visit(listed: Part, outer: Passed): void {
    const part = map.with(listed.fields).at(`layer ${quote(listed.text("name"))}`);
    const type = part.text("type");
    if (!TYPES.includes(type)) return void part.warn(`it is left out, since its type ${quote(type)} is not known`);
    budget.keep(4 * RECORD + outer.style.names.length, part);
    const passed = inherit(part, type, outer);
    const inner = type === "group" ? part.parts("layers") : [];
    if (inner.length === 0) layers.push({ part, type, offset: passed.offset, style: passed.style });
    for (const each of inner) visit(each, passed);
  }
  for (const each of map.parts("layers")) visit(each, PLAIN);
  return layers;
}

export const opacityOf = (part: Part): number => Math.min(1, Math.max(0, part.number("opacity", 1)));

function inherit(part: Part, type: string, { offset, style, tint: outer }: Passed): Passed {
  const own = channelsOf(part, "tintcolor") ?? WHITE;
  const tint: Channels = [(outer[0] * own[0]) / 255, (outer[1] * own[1]) / 255, (outer[2] * own[2]) / 255, 255];
  const depth = propertiesOf(part).get("depth");
  const isHidden = style.isHidden || !part.flag("visible", true);
  if (!isHidden && part.has("mode") && part.text("mode") !== "normal")
    part.warn(`its blend mode ${quote(part.text("mode"))} is drawn as normal`);
  // Before Tiled 0.15, an image layer was moved by its x and y.
  const prefix = type === "imagelayer" && !part.has("offsetx") && !part.has("offsety") ? "" : "offset";
  const parallax = {
    x: style.parallax.x * part.number("parallaxx", 1),
    y: style.parallax.y * part.number("parallaxy", 1),
  };
  if (!Number.isFinite(parallax.x + parallax.y)) part.fail("its parallax, with that of its groups, is too large");
  return {
    offset: { x: offset.x + part.number(`${prefix}x`, 0), y: offset.y + part.number(`${prefix}y`, 0) },
    tint,
    style: {
      names: part.has("name") ? [...style.names, part.text("name")] : style.names,
      isHidden,
      depth: typeof depth === "number" ? depth : style.depth,
      opacity: style.opacity * opacityOf(part) * (own[3] / 255),
      parallax,
      ...(colorOf(tint) !== colorOf(WHITE) && { tint: colorOf(tint) }),
    },
  };
}
