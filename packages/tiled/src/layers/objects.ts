// An object as it is once its template has filled in what it leaves out.

import type { Box, Size } from "@tagcade/model";
import { isGid } from "../cells/gids.js";
import type { Budget } from "../syntax/budget.js";
import { createLinked, type Linked } from "../syntax/linked.js";
import { numberOf, type Part, quote } from "../syntax/part.js";
import { kindOf, NO_PROPERTIES, type Properties, propertiesOf } from "../syntax/properties.js";
import { around } from "../tiles/boxes.js";
import { ID_BITS, type Numbering, readNumbering, type Turned } from "../tiles/numbering.js";
import { SHAPES, type Tileset } from "../tiles/tileset.js";
import { opacityOf } from "./flatten.js";

/** All of an object but its place. */
export interface Settled {
  readonly kind: string;
  readonly properties: Properties;
  readonly size: Size;
  /** For a shape that is not measured by its size: its bounds, from its place. */
  readonly outline: Box | undefined;
  readonly tile: Turned | undefined;
  /** Degrees clockwise about its place. */
  readonly rotation: number;
  readonly opacity: number;
  readonly isVisible: boolean;
}

export type Settle = (object: Part, numbering: Numbering) => Promise<Settled>;

const POINT: Box = { x: 0, y: 0, width: 0, height: 0 };

/** About how many cells take the memory of one property. */
const PROPERTY = 8;

export function overlay(under: Properties, over: Properties, budget: Budget, user: Part): Properties {
  if (under.size === 0 || over.size === 0) return over.size > 0 ? over : under;
  budget.keep(PROPERTY * under.size, user);
  return new Map([...under, ...over]);
}

export function createSettler(tilesets: Linked<Tileset>, budget: Budget): Settle {
  // A template numbers tiles by its own tileset, and not by the map's.
  const templates = createLinked("template", async (file) => {
    if (!file.has("object")) file.fail("it holds no object");
    const listed = file.has("tileset") ? [file.part("tileset")] : file.parts("tilesets");
    return settle(file.part("object").at("its object"), await readNumbering(listed, tilesets));
  });

  async function settle(object: Part, numbering: Numbering): Promise<Settled> {
    const base = object.has("template") ? await templates(object.text("template"), object) : undefined;
    const size = { width: object.number("width", 0), height: object.number("height", 0) };
    return {
      kind: kindOf(object) || (base?.kind ?? ""),
      properties: overlay(base?.properties ?? NO_PROPERTIES, propertiesOf(object), budget, object),
      // Tiled overrides a size whole or not at all.
      size: base && !(size.width > 0 && size.height > 0) ? base.size : size,
      outline: SHAPES.some((name) => object.fields[name]) ? outlineOf(object) : base?.outline,
      tile: tileOf(object, numbering) ?? base?.tile,
      rotation: object.number("rotation", base?.rotation ?? 0),
      opacity: object.has("opacity") ? opacityOf(object) : (base?.opacity ?? 1),
      isVisible: object.flag("visible", base?.isVisible ?? true),
    };
  }
  return settle;
}

function outlineOf(object: Part): Box | undefined {
  if (object.fields.point) return POINT;
  const line = ["polygon", "polyline"].find((name) => object.fields[name]);
  if (!line) return undefined;
  const points = object.at(`a point of its ${line}`).parts(line);
  return around(points.map((point) => ({ ...POINT, x: point.number("x"), y: point.number("y") }))) ?? POINT;
}

function tileOf(object: Part, numbering: Numbering): Turned | undefined {
  if (!object.has("gid")) return undefined;
  const gid = numberOf(object.fields.gid);
  if (!isGid(gid)) object.fail(`its gid is ${quote(object.fields.gid)}, which is no tile's number`);
  return gid & ID_BITS ? numbering(gid, () => object) : undefined;
}
