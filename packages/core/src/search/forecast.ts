import type { Collisions } from "../collisions/collisions.js";
import { arePartners } from "../collisions/partners.js";
import { CACHED, CARD, KIND, STAMP } from "./fields.js";
import type { Kinds } from "./kinds.js";
import { PairList, type PairVisitor } from "./pair-list.js";
import { Prefetch } from "./prefetch.js";
import { Space } from "./space.js";

/** Knows which partners will meet if they keep to their paths, and in which moves. */
export class Forecast {
  readonly space: Space;
  /** None in a game that stays in the cache. */
  readonly prefetch: Prefetch | undefined;
  /** Goes up whenever some objects look for their pairs. */
  stamp = 0;
  readonly #collisions: Collisions;
  readonly #partners: readonly number[];
  readonly #pairs: PairList;

  constructor(collisions: Collisions, kinds: Kinds) {
    this.#collisions = collisions;
    this.#partners = kinds.partners;
    this.space = new Space(collisions, kinds);
    this.#pairs = new PairList(this.space.paths);
    this.prefetch = collisions.bodies.count > CACHED ? new Prefetch(collisions, this.space.paths.cards) : undefined;
  }

  /** Starts a move: visits at least each pair that can touch in it on its present legs, and each once. */
  visitAll(visitor: PairVisitor): void {
    const { space } = this;
    const { due, dueCount } = this.#collisions.bodies.wakefulness;
    for (let index = 0; index < dueCount; index++) space.markChanged(due[index]);
    space.refileChanged();
    if (space.refiledCount > 0) this.#pairUp(undefined);
    if (this.prefetch) this.#pairs.expect(space.move, this.prefetch);
    this.#pairs.scan(space.move, visitor);
  }

  /** The same in the middle of a move, for the pairs of the objects that have changed since the last visit. */
  visitChanged(visitor: PairVisitor): void {
    this.space.refileChanged();
    if (this.space.refiledCount > 0) this.#pairUp(visitor);
  }

  /** Replaces the pairs of the refiled objects. A visitor takes the place of the list for this move. */
  #pairUp(visitor: PairVisitor | undefined): void {
    const collisions = this.#collisions;
    const { space, prefetch } = this;
    const { move, refiled, refiledCount, paths, found } = space;
    const { cards } = paths;
    const most = collisions.budget.limits.nearbyPairs;
    const stamp = ++this.stamp;
    let nearby = 0;
    prefetch?.paths(refiled, 0, refiledCount);
    paths.stamp(refiled, refiledCount, stamp);
    for (let index = 0; index < refiledCount; index++) {
      const object = refiled[index];
      const planned = space.framesOf(object);
      // The limit is on the pairs of one frame, so those of later frames must not fill it.
      const frames = this.#pairs.size * 8 > most ? space.cutShort(object) : planned;
      const count = space.along(object, frames);
      if (visitor) prefetch?.paths(found, 0, count);
      for (let at = 0; at < count; at++) {
        const other = found[at];
        // Of two with new paths, the later one adds the pair.
        if (other >= object && cards[other * CARD + STAMP] === stamp) continue;
        // Very fast objects are all near each other, though few of them meet. That must reach the limit too.
        if (planned === 1) nearby++;
        if (!paths.meet(object, other, move, frames)) continue;
        const areAll = this.#partners[cards[object * CARD + KIND]] & (1 << cards[other * CARD + KIND]);
        if (!areAll && !arePartners(collisions, object, other)) continue;
        const a = Math.min(object, other);
        const b = Math.max(object, other);
        if (paths.first === move) visitor?.test(a, b);
        if (!visitor || paths.last > move) this.#pairs.add(a, b, paths.first, paths.last, stamp);
      }
      if (nearby > most || this.#pairs.exceeds(most)) throw collisions.budget.errorAt("nearbyPairs", object);
    }
    space.clearRefiled();
  }
}
