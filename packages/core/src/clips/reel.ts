import type { Clip, Track } from "@tagcade/model";

/** Tracks that differ only in their joints and values, so that one search for a key serves them all. */
export interface Strip {
  readonly property: Track["property"];
  readonly between: Track["between"];
  readonly times: Float64Array;
  /** How many parts after the puppet each comes. */
  readonly joints: Int32Array;
  /** How many numbers one value of every joint takes. */
  readonly width: number;
  /** Such a row for each key or, with `cubic`, three. */
  readonly rows: Float64Array;
}

/** A clip, laid out to be played. */
export interface Reel {
  readonly seconds: number;
  readonly strips: readonly Strip[];
  /** The joints that it turns, and those that it moves. */
  readonly turned: ReadonlySet<number>;
  readonly moved: ReadonlySet<number>;
}

type Tracks = Pick<Clip, "seconds" | "tracks">;

const reels = new WeakMap<Tracks, Reel>();

export function reelOf(clip: Tracks): Reel {
  const reel = reels.get(clip) ?? layOut(clip);
  reels.set(clip, reel);
  return reel;
}

function layOut({ seconds, tracks }: Tracks): Reel {
  const groups = new Map<string, Track[]>();
  for (const track of tracks) {
    const key = `${track.property} ${track.between} ${track.times}`;
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(track);
  }
  const jointsWhere = (moves: boolean): Set<number> =>
    new Set(tracks.filter(({ property }) => (property === "position") === moves).map(({ joint }) => joint));
  return { seconds, strips: [...groups.values()].map(stripOf), turned: jointsWhere(false), moved: jointsWhere(true) };
}

function stripOf(tracks: readonly Track[]): Strip {
  const [{ property, between, times, values }] = tracks;
  const size = property === "rotation" ? 4 : 3;
  const width = size * tracks.length;
  const rows = new Float64Array(values.length * tracks.length);
  tracks.forEach((track, column) => {
    for (let at = 0; at < values.length; at++)
      rows[Math.floor(at / size) * width + column * size + (at % size)] = track.values[at];
  });
  const joints = Int32Array.from(tracks, ({ joint }) => joint);
  return { property, between, times: Float64Array.from(times), joints, width, rows };
}
