import type { MapFile, Size } from "@tagcade/model";
import { type Budget, RECORD } from "../syntax/budget.js";
import type { Part } from "../syntax/part.js";
import { valuesOf } from "../syntax/properties.js";
import { fit } from "./fit.js";
import { FLIPS_X, FLIPS_Y, TRANSPOSED, type Turned } from "./numbering.js";
import type { Cutting } from "./pictures.js";
import type { Tileset } from "./tileset.js";

type Entry = MapFile["tiles"][number];

/** Tiled stops an animation at a frame that lasts no time. These seconds are thirty years. */
const FOR_EVER = 1e9;

/** The tiles that a map uses, each way that it turns them. */
export class Palette {
  readonly tiles: Entry[] = [];
  private readonly known = new Map<Tileset, Map<number, number>>();

  constructor(
    private readonly cell: Size,
    private readonly budget: Budget,
  ) {}

  indexOf(turned: Turned, user: Part): number {
    const known = this.known.get(turned.tileset) ?? new Map<number, number>();
    const key = 16 * turned.id + turned.flags;
    const index = known.get(key) ?? this.add(this.entryOf(turned), user);
    this.known.set(turned.tileset, known.set(key, index));
    return index;
  }

  /** For an image layer. */
  addPicture({ picture, crop, clear }: Cutting, user: Part): number {
    return this.add({ frames: [{ picture, crop, seconds: 1 }], box: crop, ...(clear && { clear }) }, user);
  }

  private add(entry: Entry, user: Part): number {
    this.budget.keep(RECORD * (1 + entry.frames.length + (entry.values?.size ?? 0)), user);
    return this.tiles.push(entry) - 1;
  }

  private entryOf(turned: Turned): Entry {
    const { tileset, id, flags, cutting } = turned;
    const { width, height } = tileset.fillsCell ? this.cell : cutting.crop;
    const { drawn, solid } = fit(turned, { x: 0, y: this.cell.height - height, width, height });
    const details = tileset.details.get(id);
    const values = details && valuesOf(details.properties);
    return {
      frames: framesOf(turned),
      box: drawn,
      ...(cutting.clear && { clear: cutting.clear }),
      ...(flags & TRANSPOSED ? { isTransposed: true } : {}),
      ...(flags & FLIPS_X ? { flipsX: true } : {}),
      ...(flags & FLIPS_Y ? { flipsY: true } : {}),
      ...(details?.kind ? { kind: details.kind } : {}),
      ...(values && { values }),
      ...(solid && { solid }),
    };
  }
}

function framesOf({ tileset, id, cutting }: Turned): Entry["frames"] {
  const details = tileset.details.get(id);
  if (!details?.animation.length) return [{ picture: cutting.picture, crop: cutting.crop, seconds: 1 }];
  const { animation, part } = details;
  const count = animation.findIndex(({ seconds }) => seconds <= 0) + 1 || animation.length;
  return animation.slice(0, count).map(({ id, seconds }) => {
    const { picture, crop } = tileset.cut(id) ?? part.fail(`its animation shows tile ${id}, which the tileset lacks`);
    return { picture, crop, seconds: seconds > 0 ? seconds : FOR_EVER };
  });
}
