import { Box3, Vector3 } from "three";

/** In this many milliseconds the view goes about two thirds of the way. */
const GLIDE = 150;
/** A longer gap between two drawings counts as this, so that a slow frame makes no jump. */
const LONGEST_GAP = 100;
/** Room that travellers have not used for this many scenes is given up. The first wait is short: a clip may start far from the rest pose. */
const [FIRST_WAIT, WAIT] = [4, 120];
const AXES = ["x", "y", "z"] as const;

/** The box that the camera shows. It stays still while the puppets move within it. */
export interface Framing {
  readonly box: Box3;
  /** Makes room for these bounds. Past a size that suits them, it lets go of the side that they have left. */
  hold(bounds: Box3): void;
  /** Moves `box` toward what is held, and tells whether it has further to go. `now` is in milliseconds. */
  glide(now: number): boolean;
}

/** Puppets that travel are followed closely. Others swing about one place, and get twice their size to do it in. */
export function createFraming(start: Box3, travels: boolean): Framing {
  const [box, held, size] = [start.clone(), start.clone(), new Vector3()];
  const widest = start.getSize(new Vector3());
  let then: number | undefined;
  const used = new Box3();
  let scenes = 0;

  /** A side that is within `slack` of what was used stays, so that a cycle leaves the view still. */
  function tighten(slack: number): void {
    for (const axis of AXES) {
      if (used.min[axis] - held.min[axis] > slack) held.min[axis] = used.min[axis];
      if (held.max[axis] - used.max[axis] > slack) held.max[axis] = used.max[axis];
    }
    used.makeEmpty();
  }

  return {
    box,
    hold(bounds) {
      const longest = Math.max(...bounds.getSize(size).toArray());
      widest.max(travels ? size.addScalar(0.3 * longest) : size.setScalar(2 * longest));
      held.union(bounds);
      if (scenes++ > 0) used.union(bounds);
      if (travels && scenes % WAIT === FIRST_WAIT) tighten(0.04 * longest);
      for (const axis of AXES) {
        held.min[axis] = Math.max(held.min[axis], bounds.max[axis] - widest[axis]);
        held.max[axis] = Math.min(held.max[axis], bounds.min[axis] + widest[axis]);
      }
    },
    glide(now) {
      const share = 1 - Math.exp(-Math.min(now - (then ?? now), LONGEST_GAP) / GLIDE);
      box.min.lerp(held.min, share);
      box.max.lerp(held.max, share);
      const left = box.min.distanceTo(held.min) + box.max.distanceTo(held.max);
      const isMoving = left > held.getSize(size).length() / 1000;
      if (!isMoving) box.copy(held);
      then = isMoving ? now : undefined;
      return isMoving;
    },
  };
}
