import { IndexList } from "../../bodies/index-list.js";

/** Who rides on what, for part of one frame. A rider has one mount, and no object is ever its own mount's mount. */
export class Rides {
  /** For each rider: its mount or -1, the side on which they met, and the least speed toward that side with which it holds on. */
  readonly mountOf: Int32Array;
  readonly sideOf: Uint8Array;
  readonly gripOf: Float64Array;
  /** The riders of each mount, as a list that ends in -1. */
  readonly firstRider: Int32Array;
  readonly nextRider: Int32Array;
  /** The mounts whose riders have yet to follow a change of their motion. */
  readonly #turned: IndexList;
  readonly #riders: IndexList;

  constructor(objectCount: number) {
    this.mountOf = new Int32Array(objectCount).fill(-1);
    this.sideOf = new Uint8Array(objectCount);
    this.gripOf = new Float64Array(objectCount);
    this.firstRider = new Int32Array(objectCount).fill(-1);
    this.nextRider = new Int32Array(objectCount);
    this.#turned = new IndexList(objectCount);
    this.#riders = new IndexList(objectCount);
  }

  /** False if the mount already rides on the rider, however indirectly. */
  board(rider: number, mount: number, side: number, grip: number): boolean {
    if (this.mountOf[rider] !== mount) {
      this.leave(rider);
      if (this.firstRider[rider] >= 0)
        for (let below = mount; below >= 0; below = this.mountOf[below]) if (below === rider) return false;
      this.mountOf[rider] = mount;
      this.nextRider[rider] = this.firstRider[mount];
      this.firstRider[mount] = rider;
      this.#riders.add(rider);
    }
    this.sideOf[rider] = side;
    this.gripOf[rider] = grip;
    return true;
  }

  leave(rider: number): void {
    const { mountOf, firstRider, nextRider } = this;
    const mount = mountOf[rider];
    if (mount < 0) return;
    mountOf[rider] = -1;
    let before = firstRider[mount];
    if (before === rider) firstRider[mount] = nextRider[rider];
    else {
      while (nextRider[before] !== rider) before = nextRider[before];
      nextRider[before] = nextRider[rider];
    }
  }

  /** Notes that an object's motion has changed. */
  turn(object: number): void {
    if (this.firstRider[object] >= 0) this.#turned.add(object);
  }

  /** One of the mounts that have turned, or -1. */
  takeTurned(): number {
    return this.#turned.pop();
  }

  clear(): void {
    const { items, length } = this.#riders;
    for (let at = 0; at < length; at++) {
      if (this.mountOf[items[at]] >= 0) this.firstRider[this.mountOf[items[at]]] = -1;
      this.mountOf[items[at]] = -1;
    }
    this.#riders.clear();
    this.#turned.clear();
  }
}
