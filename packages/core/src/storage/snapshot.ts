import { isQueue } from "../frame/input.js";
import type { State } from "../state/layout.js";
import { fingerprintOf } from "./fingerprint.js";
import { checkFormat, checkOrigin, damaged, FORMAT } from "./format.js";
import { Hasher, hashOf, wordsOf } from "./hash.js";

/** A whole moment of a game or a world. `JSON.stringify` stores it. */
export interface Snapshot {
  readonly format: 1;
  toJSON(): StoredSnapshot;
}

/** A snapshot as JSON holds it. Only `restore` can make sense of its lists. */
export interface StoredSnapshot {
  readonly format: 1;
  /** A hash of the definition. */
  readonly definition: string;
  /** The game's hash at that moment, which shows any damage. */
  readonly hash: string;
  /** A hash of the input that waits in `queue`, which the game's hash leaves out. Early snapshots have none. */
  readonly queueHash?: string;
  /** How many calls of `set` came between its frame and it, which a recording needs to know. Absent if none did. */
  readonly sets?: number;
  readonly numbers: readonly number[];
  readonly stack: readonly number[];
  readonly down: readonly number[];
  readonly holds: readonly number[];
  readonly queue: readonly number[];
  readonly behaviours: readonly unknown[];
}

const LISTS = ["numbers", "stack", "down", "holds", "queue"] as const;

class Copy implements Snapshot, State {
  readonly format = FORMAT;
  readonly numbers: Float64Array;
  readonly stack: number[] = [];
  readonly down: number[] = [];
  readonly holds: number[] = [];
  readonly queue: number[] = [];
  readonly behaviours: unknown[] = [];
  readonly definition: object;
  /** It was asked for in a frame that has not ended. */
  isPending = false;
  sets = 0;

  constructor(definition: object, size: number) {
    this.definition = definition;
    this.numbers = new Float64Array(size);
  }

  toJSON(): StoredSnapshot {
    if (this.isPending)
      throw new RangeError("This snapshot was asked for in the midst of a frame, and is not whole until that ends.");
    return {
      format: FORMAT,
      definition: fingerprintOf(this.definition),
      hash: hashState(this),
      queueHash: hashQueue(this.queue),
      ...(this.sets > 0 && { sets: this.sets }),
      numbers: Array.from(this.numbers),
      stack: [...this.stack],
      down: [...this.down],
      holds: [...this.holds],
      queue: [...this.queue],
      behaviours: clone(this.behaviours),
    };
  }
}

/** Input that no frame has taken yet is no part of it, so a recording's last key changes nothing. */
export function hashState({ numbers, stack, down, holds, behaviours }: State): string {
  return new Hasher()
    .words(wordsOf(numbers))
    .words(stack)
    .words(down)
    .words(holds)
    .text(JSON.stringify(behaviours))
    .finish();
}

const hashQueue = (queue: readonly number[]): string => hashOf(wordsOf(Float64Array.from(queue)));

/** Copies a state, into an earlier snapshot of the same definition if one is given. */
export function takeSnapshot(
  state: State,
  definition: object,
  into: Snapshot | undefined,
  isPending = false,
  sets = 0,
): Snapshot {
  const copy =
    into instanceof Copy && into.definition === definition ? into : new Copy(definition, state.numbers.length);
  copy.isPending = isPending;
  copy.sets = sets;
  if (!isPending) copyState(state, copy);
  return copy;
}

/** What a snapshot holds. */
export interface Moment extends State {
  readonly sets: number;
}

/** The state in a snapshot of either form, or a `FormatError`. */
export function openSnapshot(snapshot: Snapshot | StoredSnapshot, definition: object, size: number): Moment {
  if (snapshot instanceof Copy && snapshot.definition === definition && !snapshot.isPending) return snapshot;
  // One that came from a worker has its data, and has lost its class.
  const isCopy = (snapshot as Partial<Copy> | undefined)?.numbers instanceof Float64Array;
  const stored: unknown = isCopy ? Copy.prototype.toJSON.call(snapshot) : snapshot;
  checkFormat("snapshot", stored);
  checkOrigin("snapshot", stored.definition, definition);
  const [numbers, stack, down, holds, queue] = LISTS.map((name): number[] => {
    const list = stored[name];
    if (Array.isArray(list) && list.every(Number.isFinite)) return list;
    throw damaged("snapshot", `"${name}" is not a list of numbers`);
  });
  const behaviours = Array.isArray(stored.behaviours) ? stored.behaviours : [];
  const { sets = 0 } = stored;
  if (typeof sets !== "number" || !Number.isSafeInteger(sets) || sets < 0)
    throw damaged("snapshot", '"sets" is not a count');
  const state = { numbers: Float64Array.from(numbers), stack, down, holds, queue, behaviours, sets };
  if (numbers.length !== size || hashState(state) !== stored.hash)
    throw damaged("snapshot", "it does not match its hash");
  if (!isQueue(queue) || (stored.queueHash ?? hashQueue(queue)) !== hashQueue(queue))
    throw damaged("snapshot", "its queue of input does not match its hash");
  return state;
}

export function copyState(from: State, to: State): void {
  to.numbers.set(from.numbers);
  copyList(from.stack, to.stack);
  copyList(from.down, to.down);
  copyList(from.holds, to.holds);
  copyList(from.queue, to.queue);
  if (from.behaviours.length > 0) copyList(clone(from.behaviours), to.behaviours);
}

const clone = (states: readonly unknown[]): unknown[] => JSON.parse(JSON.stringify(states));

function copyList<T>(from: readonly T[], to: T[]): void {
  if (to.length > from.length) to.length = from.length;
  for (let at = 0; at < from.length; at++) to[at] = from[at];
}
