import type { Span } from "@tagcade/model";
import {
  AIRBORNE,
  ANY_BLOCKED,
  ANY_BLOCKING,
  ANY_RESUMING,
  CARRIED,
  ENABLED,
  FIXED,
  FRESH,
  IN_PLAY,
  LEAPING,
  PIXEL,
} from "../bodies/fields.js";
import { sideToward } from "../bodies/sides.js";
import { firstLookOf } from "./looks.js";
import type { Objects } from "./objects.js";
import {
  START_DRAG,
  START_FORCE_X,
  START_FORCE_Y,
  START_HEADING,
  START_VARIABLES,
  START_VX,
  START_VY,
  START_X,
  START_Y,
} from "./start-fields.js";
import type { Start } from "./start-order.js";

const PLACE_STARTS = [START_X, START_Y, START_HEADING];

/** Puts objects back as they started, and brings them into play. A feature adds what it does then to the lists. */
export class Resets {
  /** The starting values have been worked out from a new seed, and these objects are about to be restored from them. */
  readonly onSeed: ((objects: readonly number[]) => void)[] = [];
  /** Those objects have been restored, and the state is all but that of frame 0. */
  readonly afterSeed: (() => void)[] = [];
  /** The looks and hitboxes of these objects have been worked out again, for another map. */
  readonly onResize: ((objects: readonly number[]) => void)[] = [];
  /** An object is placed anew, which ends a hop, a jump or a ride. */
  readonly onTravelEnd: ((object: number) => void)[] = [];
  /** An object comes into play, or is restored. */
  readonly onEnterPlay: ((object: number) => void)[] = [];
  /** Everything about an object is restored. */
  readonly onRestore: ((object: number) => void)[] = [];
  /** Keys and the like are about to lose some objects to a reset, and then have them back. */
  readonly beforeReset: ((span: Span) => void)[] = [];
  /** The whole game is reset. Each object's turn follows. */
  readonly onGameReset: (() => void)[] = [];
  /** A `<load>` has put its objects and the edges in their places. */
  readonly afterLoad: (() => void)[] = [];
  readonly #objects: Objects;

  constructor(objects: Objects) {
    this.#objects = objects;
  }

  /** Makes a state of zeros that of frame 0. */
  start(seed: number): void {
    const { starts, definition } = this.#objects;
    starts.writeKnown();
    this.#seed(seed, starts.order.all, [...definition.objects.keys()]);
  }

  /** Makes the state of frame 0 that of another seed. It must equal `start`. */
  reseed(seed: number): void {
    const { seeded, seededObjects } = this.#objects.starts.order;
    this.#seed(seed, seeded, seededObjects);
  }

  bringIntoPlay(object: number, isEnabled: boolean): void {
    const { bodies } = this.#objects;
    const fresh = bodies.phase === "move" && !bodies.isInPlay(object) ? FRESH : 0;
    this.#endTravel(object);
    bodies.changeFlags(
      object,
      IN_PLAY | fresh | (isEnabled ? ENABLED : 0),
      ENABLED | ANY_BLOCKED | ANY_BLOCKING | ANY_RESUMING,
    );
    for (const hook of this.onEnterPlay) hook(object);
  }

  restorePosition(object: number): void {
    const { bodies, starts } = this.#objects;
    for (let axis = 0; axis < 2; axis++) bodies.placeOn(object, axis, starts.placeOf(object, axis));
  }

  restoreVelocity(object: number): void {
    const { bodies, starts } = this.#objects;
    bodies.setVelocity(object, starts.valueOf(object, START_VX), starts.valueOf(object, START_VY));
  }

  /** A bare `<reset/>`: only the position and the heading. */
  resetPlace(object: number): void {
    const { starts, headings } = this.#objects;
    if (starts.places.objects[object] >= 0) starts.renew({ start: object, end: object + 1 }, PLACE_STARTS);
    this.#endTravel(object);
    this.restorePosition(object);
    headings.setHeading(object, starts.valueOf(object, START_HEADING));
  }

  /** Works out the objects' random starting values again, and restores them. */
  resetObjects(span: Span): void {
    for (const hook of this.beforeReset) hook(span);
    this.#objects.starts.renew(span);
    for (let object = span.start; object < span.end; object++) this.#restore(object);
  }

  /** Everything but the stack of states and the kept values. */
  resetGame(): void {
    this.#restoreGlobals(false);
    for (const hook of this.onGameReset) hook();
    this.resetObjects({ start: 0, end: this.#objects.bodies.count });
  }

  #seed(seed: number, unknown: readonly Start[], objects: readonly number[]): void {
    this.#objects.state.startHeader(seed);
    this.#objects.starts.write(unknown);
    for (const hook of this.onSeed) hook(objects);
    this.#restoreGlobals(true);
    for (const object of objects) this.#restore(object);
    for (const hook of this.afterSeed) hook();
  }

  #restoreGlobals(isAll: boolean): void {
    const { state, variables, starts, definition } = this.#objects;
    definition.variables.forEach(({ isKept }, index) => {
      if (isAll || !isKept) state.slots[variables.globals + index] = state.slots[starts.places.globals + index];
    });
  }

  #endTravel(object: number): void {
    const { bodies } = this.#objects;
    bodies.changeFlags(object, 0, LEAPING | AIRBORNE | CARRIED);
    bodies.clearCarry(object);
    for (const hook of this.onTravelEnd) hook(object);
  }

  #restore(object: number): void {
    const { definition, state, bodies, variables, headings, forces, looks, starts } = this.#objects;
    const own = definition.objects[object];
    const set = (own.collisions.type === "pixel" && !own.hitbox ? PIXEL : 0) | (own.fixed ? FIXED : 0);
    this.bringIntoPlay(object, own.collisions.enabled);
    bodies.changeFlags(object, set, own.hidden || own.class === "projectile" ? IN_PLAY : 0);
    looks.show(object, firstLookOf(own));
    this.restorePosition(object);
    this.restoreVelocity(object);
    headings.setHeading(object, starts.valueOf(object, START_HEADING));
    if (own.facing) headings.face(object, sideToward(own.facing));
    if (forces.hasForce(object)) {
      forces.setAcceleration(object, starts.valueOf(object, START_FORCE_X), starts.valueOf(object, START_FORCE_Y));
      forces.setDrag(object, starts.valueOf(object, START_DRAG));
    }
    for (let index = 0; index < own.variables.length; index++) {
      state.slots[variables.places[object] + index] = starts.valueOf(object, START_VARIABLES + index);
    }
    for (const hook of this.onRestore) hook(object);
  }
}
