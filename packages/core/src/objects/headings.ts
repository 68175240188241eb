import type { GameDefinition } from "@tagcade/model";
import type { Bodies } from "../bodies/bodies.js";
import type { State } from "../state/state.js";

const HEADING_FIELDS = ["degrees"];
const FACING_FIELDS = ["side"];

/** Which way objects point: by a `<heading>`, which turns the picture, or a `<facing>`, which aims shots. */
export class Headings {
  readonly #state: State;
  readonly #bodies: Bodies;
  readonly #headings: Int32Array;
  readonly #facings: Int32Array;

  constructor({ objects }: GameDefinition, state: State, bodies: Bodies) {
    this.#state = state;
    this.#bodies = bodies;
    this.#headings = state.addTable("headings", objects, ({ heading }) =>
      heading === undefined ? undefined : HEADING_FIELDS,
    );
    this.#facings = state.addTable("facings", objects, ({ facing }) => facing && FACING_FIELDS);
  }

  hasHeading(object: number): boolean {
    return this.#headings[object] >= 0;
  }

  /** Degrees clockwise from up, or 0 for an object with no heading. */
  headingOf(object: number): number {
    const at = this.#headings[object];
    return at < 0 ? 0 : this.#state.slots[at];
  }

  /** The whole degree to which its picture is turned. */
  angleOf(object: number): number {
    return Math.round(this.headingOf(object)) % 360;
  }

  /** Does nothing to an object with no heading. */
  setHeading(object: number, degrees: number): void {
    const at = this.#headings[object];
    if (at < 0) return;
    const rest = degrees % 360;
    this.#state.slots[at] = rest < 0 ? (rest + 360) % 360 : rest + 0;
    this.#bodies.startLeg(object);
  }

  /** The side that it faces, or -1 for an object with no facing. */
  facingOf(object: number): number {
    const at = this.#facings[object];
    return at < 0 ? -1 : this.#state.slots[at] | 0;
  }

  /** Does nothing to an object with no facing. */
  face(object: number, side: number): void {
    const at = this.#facings[object];
    if (at >= 0) this.#state.slots[at] = side;
  }
}
