import type { Field } from "@tagcade/model";
import type { Bodies } from "../bodies/bodies.js";
import { BLOCKED } from "../bodies/fields.js";
import { BOTTOM, LEFT, RIGHT, TOP } from "../bodies/sides.js";
import type { Objects } from "../objects/objects.js";

/** Reads and writes one named value of any object of one role. */
export interface Access {
  read(object: number): number;
  /** Absent where it can only be read. */
  write?(object: number, value: number): void;
  /** Whether an object has it. Absent where all have. */
  isOf?(object: number): boolean;
  /** Whether it can be given a finite value. Absent where it can be given any. */
  accepts?(object: number, value: number): boolean;
}

type Property = (objects: Objects) => Access;

const size =
  (axis: number): Property =>
  ({ bodies }) => ({ read: (object) => bodies.sizeOf(object, axis) });

function place(bodies: Bodies, object: number, axis: number, position: number): void {
  bodies.placeOn(object, axis, position);
  bodies.notePlaced?.(object);
}

const position =
  (axis: number): Property =>
  ({ bodies }) => ({
    read: (object) => bodies.positionOf(object, axis),
    write: (object, value) => place(bodies, object, axis, value),
  });

const middle =
  (axis: number): Property =>
  ({ bodies }) => ({
    read: (object) => bodies.middleOf(object, axis),
    write: (object, value) => place(bodies, object, axis, value - bodies.sizeOf(object, axis) / 2),
  });

const velocity =
  (axis: number): Property =>
  ({ bodies }) => ({
    read: (object) => bodies.velocityOf(object, axis),
    write: (object, value) => bodies.setVelocityOn(object, axis, value),
  });

const blocked =
  (side: number): Property =>
  ({ bodies }) => ({ read: (object) => (bodies.flagsOf(object) & (BLOCKED << side) ? 1 : 0) });

/** The handler of each property but those that features add to `values.properties`. */
export const PROPERTY_ACCESS: Readonly<Partial<Record<Field, Property>>> = {
  width: size(0),
  height: size(1),
  x: position(0),
  y: position(1),
  cx: middle(0),
  cy: middle(1),
  vx: velocity(0),
  vy: velocity(1),
  heading: ({ headings }) => ({
    read: (object) => headings.headingOf(object),
    write: (object, value) => headings.setHeading(object, value),
  }),
  "blocked.top": blocked(TOP),
  "blocked.bottom": blocked(BOTTOM),
  "blocked.left": blocked(LEFT),
  "blocked.right": blocked(RIGHT),
};
