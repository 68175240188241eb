import { copyMoment, type Moment } from "../../state/moment.js";
import type { State } from "../../state/state.js";
import { Copy } from "../../storage/snapshots.js";
import type { ChangedBodies } from "./changed-bodies.js";
import { Patch } from "./patch.js";

/** For the state of each game that makes patches, since a snapshot may be written into by another game than its first. */
export const CHANGED_BODIES = new WeakMap<State, ChangedBodies>();

const withoutBodies = ({ header, slots, lists, documents }: State): Moment => ({
  numbers: header,
  slots,
  lists,
  documents,
});

/** A snapshot that holds its bodies as a patch. To whatever asks for its `numbers`, as posting does, it is a raw copy. */
export class PatchedCopy extends Copy {
  readonly #patch = new Patch();
  readonly #rest: Moment;
  #isPatch = false;
  #whole: Float64Array | undefined;

  constructor(definition: object, state: State) {
    super(definition, withoutBodies(state));
    this.#rest = { numbers: this.numbers, slots: this.slots, lists: this.lists, documents: this.documents };
    Object.defineProperty(this, "numbers", { enumerable: true, get: this.#wholeNumbers });
  }

  /** False once a game that makes no patches has written into it. */
  get isPatch(): boolean {
    return this.#isPatch;
  }

  /** As `ChangedBodies.read`, for all of the state. */
  put(state: State, changed: ChangedBodies): boolean {
    const isPatched = changed.read(this.#patch);
    copyMoment(this.#rest, state);
    return isPatched;
  }

  protected override copy(state: State): void {
    const changed = CHANGED_BODIES.get(state);
    copyMoment(withoutBodies(state), this.#rest);
    changed?.write(this.#patch);
    this.#isPatch = changed !== undefined;
    this.#whole = changed ? undefined : state.numbers.slice();
  }

  #wholeNumbers(): Float64Array {
    if (!this.#whole) {
      this.#whole = this.#patch.base.slice();
      this.#whole.set(this.#rest.numbers);
      this.#patch.layOn(this.#whole);
    }
    return this.#whole;
  }
}
