import type { GameDefinition } from "@tagcade/model";
import type { Bodies } from "../bodies/bodies.js";
import { axisOf, signOf } from "../bodies/sides.js";
import { objectsWhere } from "../definition/uses.js";
import type { State } from "../state/state.js";

const FORCE_FIELDS = ["x", "y", "drag"];
const DRAG = 2;

/** Acceleration, drag, and the pushes of held commands. */
export class Forces {
  /** The push on the object whose forces are being added up. */
  readonly push = new Float64Array(2);
  readonly #state: State;
  readonly #bodies: Bodies;
  readonly #places: Int32Array;
  #forced: number[];
  #addPushes: ((object: number) => void) | undefined;

  constructor(definition: GameDefinition, state: State, bodies: Bodies) {
    this.#state = state;
    this.#bodies = bodies;
    this.#places = state.addTable("forces", definition.objects, ({ acceleration, drag }) =>
      acceleration || drag ? FORCE_FIELDS : undefined,
    );
    this.#forced = objectsWhere(definition, (_, object) => this.hasForce(object));
  }

  /** Makes each frame call `addPushes` for these objects, and for all with a force, before it adds `push` to them. */
  pushWith(objects: readonly number[], addPushes: (object: number) => void): void {
    this.#forced = [...new Set([...this.#forced, ...objects])].sort((a, b) => a - b);
    this.#addPushes = addPushes;
  }

  hasForce(object: number): boolean {
    return this.#places[object] >= 0;
  }

  /** How hard its acceleration pulls an object toward one of its sides, or 0. What it meets there, it stands on. */
  weightOn(object: number, side: number): number {
    return Math.max(0, signOf(side) * this.#read(object, axisOf(side)));
  }

  /** The share of its velocity that drag leaves it in a frame. */
  keptShareOf(object: number): number {
    return 1 - this.#read(object, DRAG);
  }

  /** Like `setDrag`, it does nothing to an object with no force. */
  setAcceleration(object: number, x: number, y: number): void {
    const at = this.#places[object];
    if (at < 0) return;
    this.#state.slots[at] = x;
    this.#state.slots[at + 1] = y;
  }

  setDrag(object: number, drag: number): void {
    if (this.hasForce(object)) this.#state.slots[this.#places[object] + DRAG] = drag;
  }

  apply(): void {
    const bodies = this.#bodies;
    const { push } = this;
    const forced = this.#forced;
    for (let index = 0; index < forced.length; index++) {
      const object = forced[index];
      if (!bodies.isActive(object)) continue;
      push[0] = push[1] = 0;
      this.#addPushes?.(object);
      const kept = this.keptShareOf(object);
      const x = bodies.velocityOf(object, 0) + this.#read(object, 0) + push[0];
      const y = bodies.velocityOf(object, 1) + this.#read(object, 1) + push[1];
      bodies.setVelocity(object, x * kept, y * kept);
    }
  }

  #read(object: number, field: number): number {
    const at = this.#places[object];
    return at < 0 ? 0 : this.#state.slots[at + field];
  }
}
