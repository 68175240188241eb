import { damaged } from "../errors/errors.js";
import { Hasher } from "../state/hash.js";
import { copyMoment, type Moment } from "../state/moment.js";
import { entriesIn, finderOf, type Section } from "../state/section.js";
import type { State } from "../state/state.js";
import { fingerprintOf } from "./fingerprint.js";
import { checkFormat, checkOrigin, FORMATS } from "./format.js";
import type { KeptValues, Snapshot, SnapshotContents, StoredSnapshot } from "./stored.js";

/** Sixteen hexadecimal digits that stand for a moment. */
export function hashMoment(sections: readonly Section[], moment: Moment): string {
  const hasher = new Hasher();
  for (const section of sections) section.hash(moment, hasher);
  return hasher.finish();
}

const hashQueue = (state: unknown): string | undefined =>
  Object(state).queue === undefined ? undefined : new Hasher().text(JSON.stringify(Object(state).queue)).finish();

/** A snapshot in memory: a raw copy. Its public fields are plain data, so that it can be posted to a worker. */
export class Copy implements Snapshot, Moment {
  readonly format = FORMATS.snapshot;
  readonly definition: object;
  readonly numbers: Float64Array;
  readonly slots: Float64Array;
  readonly lists: number[][];
  readonly documents: unknown[] = [];
  seed = 0;
  calls = 0;
  /** Those that the game started with. */
  kept: KeptValues | undefined;
  /** It was asked for in a frame that has not ended. */
  isPending = false;
  #sections: readonly Section[] = [];
  #start: Moment = this;

  constructor(definition: object, { numbers, slots, lists }: Moment) {
    this.definition = definition;
    this.numbers = new Float64Array(numbers.length);
    this.slots = new Float64Array(slots.length);
    this.lists = lists.map(() => []);
  }

  /** `start` is frame 0 with the state's seed, and must not change afterwards. */
  take(state: State, start: Moment, calls: number, kept: KeptValues | undefined): void {
    this.copy(state);
    this.seed = state.seed;
    this.#sections = state.sections;
    this.#start = start;
    this.calls = calls;
    this.kept = kept;
    this.isPending = false;
  }

  protected copy(state: State): void {
    copyMoment(state, this);
  }

  toJSON(): StoredSnapshot {
    refusePending(this);
    const changes = this.#sections.map((section) => [section.name, section.write(this, this.#start)]);
    const state = Object.fromEntries(changes.filter(([, changed]) => changed !== undefined));
    const queueHash = hashQueue(state);
    return {
      format: FORMATS.snapshot,
      definition: fingerprintOf(this.definition),
      hash: hashMoment(this.#sections, this),
      ...(queueHash && { queueHash }),
      ...(this.calls > 0 && { calls: this.calls }),
      seed: this.seed,
      ...(this.kept && { kept: this.kept }),
      state,
    };
  }
}

/** Another way to take and restore snapshots than by copying the whole state. */
export interface Copier {
  blank(): Copy;
  /** Makes the state that of a moment. Gives true if the bodies that it changed have each started a new leg. */
  put(moment: Moment): boolean;
}

function refusePending({ isPending }: Copy): void {
  if (isPending)
    throw new RangeError("This snapshot was asked for in the midst of a frame, and is not whole until that ends.");
}

/** A snapshot that is still a raw copy, as it is even when it has come from a worker and lost its class. */
export function openCopy(snapshot: unknown, definition: object, state: State): Copy | undefined {
  if (snapshot instanceof Copy && snapshot.definition === definition && !snapshot.isPending) return snapshot;
  const copy: Copy = Object(snapshot);
  if (!(copy.numbers instanceof Float64Array && copy.slots instanceof Float64Array)) return undefined;
  refusePending(copy);
  checkOrigin("snapshot", fingerprintOf(Object(copy.definition)), fingerprintOf(definition));
  const sizeOf = ({ numbers, slots, lists, documents }: Moment): string =>
    `${numbers.length} ${slots.length} ${lists?.length} ${documents?.length}`;
  if (sizeOf(copy) !== sizeOf(state))
    throw damaged("snapshot", "it is a raw copy from another version; pass it as JSON");
  return copy;
}

/** Checks all of a stored snapshot but its state and its kept values, any damage to which shows in the hash. */
export function openStored(stored: unknown, definition: object): SnapshotContents {
  checkFormat("snapshot", stored);
  checkOrigin("snapshot", stored.definition, fingerprintOf(definition));
  const { seed, kept, state, hash = null, calls = 0 } = stored;
  if (!Number.isSafeInteger(seed)) throw damaged("snapshot", "its seed is not a whole number");
  if (!Number.isSafeInteger(calls) || Number(calls) < 0) throw damaged("snapshot", '"calls" is not a count');
  if (stored.queueHash !== hashQueue(state)) throw damaged("snapshot", "its queue of input does not match its hash");
  return { seed: Number(seed) + 0, kept: kept as KeptValues | undefined, state, calls: Number(calls), hash };
}

/** Makes a snapshot's changes to a copy of frame 0. */
export function readChanges(sections: readonly Section[], { state, hash }: SnapshotContents, into: Moment): Moment {
  const find = finderOf(
    "state",
    sections.map(({ name }) => name),
  );
  for (const [name, changes] of entriesIn("state", state)) sections[find(name)].read(changes, into);
  if (hash !== undefined && hash !== hashMoment(sections, into))
    throw damaged("snapshot", "it does not match its hash");
  return into;
}
