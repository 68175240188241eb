import type { Bodies } from "../../bodies/bodies.js";
import { BODY, CARRYING, PUPPET } from "../../bodies/fields.js";
import { IndexList } from "../../bodies/index-list.js";
import { staysAwake } from "../../collisions/coasting.js";
import { copyBody, isSameBody, type Patch } from "./patch.js";

/** A patch may hold so many sleepers for ever. */
const FEW = 64;

/** A puppet's reach is no part of its body, and a carry can hide a tiny change of velocity, which then wakes nothing. */
const ALWAYS_PATCHED = PUPPET | CARRYING;

/** Knows which bodies may differ from a base: those that are awake, and those that it lists as they fall asleep. */
export class ChangedBodies {
  readonly #bodies: Bodies;
  readonly #numbers: Float64Array;
  readonly #listed: IndexList;
  #base: Float64Array | undefined;
  /** How many sleepers have been copied into patches of this base. */
  #wasted = 0;

  constructor(bodies: Bodies, numbers: Float64Array) {
    this.#bodies = bodies;
    this.#numbers = numbers;
    this.#listed = new IndexList(bodies.count);
    bodies.wakefulness.slept = this.#listed;
  }

  /** Told that any body may have changed. */
  forget(): void {
    this.#base = undefined;
  }

  /** Makes a patch that of the present bodies. It takes a new base once the old one has wasted as much as that costs. */
  write(patch: Patch): void {
    const { count, records } = this.#bodies;
    const numbers = this.#numbers;
    const listed = this.#listed;
    if (!this.#base || this.#wasted > count) {
      this.#base = numbers.slice();
      this.#wasted = 0;
      for (let object = 0; object < count; object++)
        if (this.#bodies.flagsOf(object) & ALWAYS_PATCHED) listed.add(object);
    }
    patch.base = this.#base;
    patch.count = 0;
    this.#listAwake();
    let sleepers = 0;
    for (let object = listed.pop(); object >= 0; object = listed.pop()) {
      if (staysAwake(records, object * BODY) || this.#bodies.flagsOf(object) & ALWAYS_PATCHED)
        patch.add(numbers, object);
      else if (!isSameBody(numbers, patch.base, object)) {
        patch.add(numbers, object);
        sleepers++;
      }
    }
    this.#listAll(patch);
    if (sleepers > FEW) this.#wasted += sleepers;
  }

  /** Gives the bodies what a patch holds. If that is of the present base, it wakes all that it changes, and gives true. */
  read(patch: Patch): boolean {
    const listed = this.#listed;
    const isOfBase = patch.base === this.#base;
    if (isOfBase) {
      this.#listAwake();
      this.#listAll(patch);
      for (let object = listed.pop(); object >= 0; object = listed.pop()) {
        this.#bodies.startLeg(object);
        copyBody(patch.base, this.#numbers, object);
      }
    } else {
      this.#numbers.set(patch.base);
      this.#base = patch.base;
      this.#wasted = 0;
      listed.clear();
    }
    patch.layOn(this.#numbers);
    this.#listAll(patch);
    return isOfBase;
  }

  #listAwake(): void {
    const { awake, awakeCount } = this.#bodies.wakefulness;
    for (let index = 0; index < awakeCount; index++) this.#listed.add(awake[index]);
  }

  #listAll({ objects, count }: Patch): void {
    for (let index = 0; index < count; index++) this.#listed.add(objects[index]);
  }
}
