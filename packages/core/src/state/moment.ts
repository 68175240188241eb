/** All that changes in a game or a world, as it lies in memory. Everything else is constant, or follows from this. */
export interface Moment {
  /** The header, and then the bodies. */
  readonly numbers: Float64Array;
  /** The records that only some games and objects have. Neither array ever holds NaN, Infinity or -0. */
  readonly slots: Float64Array;
  readonly lists: number[][];
  /** What plug-ins and actors keep, as JSON data. */
  readonly documents: unknown[];
}

/** A moment of the same size as another, to copy into. */
export const blankLike = ({ numbers, slots, lists }: Moment): Moment => ({
  numbers: new Float64Array(numbers.length),
  slots: new Float64Array(slots.length),
  lists: lists.map(() => []),
  documents: [],
});

export function copyMoment<T extends Moment>(from: Moment, to: T): T {
  to.numbers.set(from.numbers);
  to.slots.set(from.slots);
  for (let list = 0; list < from.lists.length; list++) copyList(from.lists[list], to.lists[list]);
  if (from.documents.length > 0) copyList(cloneJson(from.documents), to.documents);
  return to;
}

export const cloneJson = <T>(value: T): T => JSON.parse(JSON.stringify(value));

function copyList<T>(from: readonly T[], to: T[]): void {
  if (to.length > from.length) to.length = from.length;
  for (let at = 0; at < from.length; at++) to[at] = from[at];
}
