import type { Color, Picture, PictureDefinition, Tile } from "@tagcade/model";
import { endsOf, placeAmong } from "../../objects/timing.js";
import { pictureOfTile } from "../../pictures/tiles.js";

/** In seconds. Durations such as 0.1 add up to a hair more than they say, which must not hold a frame back. */
const HAIR = 1e-7;

interface Film {
  readonly ends: readonly number[];
  readonly pictures: Picture[];
}

/** The pictures of a map's tiles in one tint, each made when it is first shown. */
export class Palette {
  /** By tile: the picture of one that has a single frame, and else its film. */
  readonly #stills: (Picture | undefined)[] = [];
  readonly #films = new Map<number, Film>();

  constructor(
    readonly pictures: readonly PictureDefinition[],
    readonly tiles: readonly Tile[],
    readonly tint: Color | undefined,
  ) {}

  /** `time` is in seconds. */
  pictureOf(tile: number, time: number): Picture {
    return this.#stills[tile] ?? this.#find(tile, time);
  }

  #find(tile: number, time: number): Picture {
    const { frames } = this.tiles[tile];
    if (frames.length === 1) {
      const still = this.#make(tile, 0);
      this.#stills[tile] = still;
      return still;
    }
    let film = this.#films.get(tile);
    if (!film) {
      film = { ends: endsOf(frames.map(({ seconds }) => seconds)), pictures: [] };
      this.#films.set(tile, film);
    }
    const length = film.ends[frames.length - 1];
    const frame = length > 0 ? placeAmong(film.ends, (time + HAIR) % length) : 0;
    film.pictures[frame] ??= this.#make(tile, frame);
    return film.pictures[frame];
  }

  #make(tile: number, frame: number): Picture {
    const { picture, crop } = this.tiles[tile].frames[frame];
    return pictureOfTile(this.pictures[picture], crop, this.tiles[tile], this.tint);
  }
}
