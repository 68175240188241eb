// Where each number of a body stands in memory. No stored snapshot and no hash depends on any of it.

// A body: all that a test for a touch reads of an object, in 64 bytes. Add an axis (0 or 1) to X, UX or WIDTH.
/** During the move, where the present leg started. */
export const X = 0;
export const Y = 1;
/** Velocity plus carry. */
export const UX = 2;
export const UY = 3;
export const WIDTH = 4;
export const HEIGHT = 5;
/** When the present leg started, as a share of the frame. 0 outside the move. */
export const LEG = 6;
export const FLAGS = 7;
export const BODY = 8;

// A drive: the two parts of a body's UX and UY.
export const VX = 0;
export const VY = 1;
export const CARRY_X = 2;
export const CARRY_Y = 3;
export const DRIVE = 4;

// The bits of FLAGS.
export const IN_PLAY = 1;
export const SHOWN = 2;
export const ACTIVE = 3;
export const ENABLED = 4;
export const TAKING_PART = 7;
/** In the middle of a jump. */
export const AIRBORNE = 8;
/** Brought into play during this move. */
export const FRESH = 16;
/** Hops or lands in this frame. */
export const LEAPING = 32;
/** Its carry is not zero. */
export const CARRYING = 64;
/** Its carry was not zero when the frame before ended. */
export const CARRIED = 128;
/** Its hitbox, or else its look, is a circle. */
export const ROUND = 256;
/** It touches by its pixels. */
export const PIXEL = 512;
/** It touches by the bones of its puppet. */
export const PUPPET = 1024;
/** A bone of it has moved since the last move ended. */
export const POSED = 2048;
/** A command has placed it, or brought it into play, for the coming move. */
export const PLACED = 0x2000000;
/** Each of these makes an object count as moving. */
export const COUNTS_AS_MOVING = LEAPING | CARRIED | POSED | PLACED;
/** Drawn in window coordinates. */
export const FIXED = 0x1000;
/** Shifted by a side: `stick` held that side in the last frame. */
export const BLOCKED = 0x2000;
export const ANY_BLOCKED = 0x1e000;
/** Shifted by a side: `stick` has held that side in this frame. */
export const BLOCKING = 0x20000;
export const ANY_BLOCKING = 0x1e0000;
/** Shifted by an axis: it takes no carry that way for the rest of the move. */
export const PINNED = 0x200000;
export const ANY_PINNED = 0x600000;
/** Shifted by an axis: the next frame sets that velocity from the keys again. */
export const RESUMING = 0x800000;
export const ANY_RESUMING = 0x1800000;
/** Each of these gives the next frame something to do for an active object, even if it stands still. */
export const KEEPS_AWAKE = COUNTS_AS_MOVING | CARRYING | ANY_BLOCKED | ANY_BLOCKING;
/** These last for one move at most. */
export const ONE_MOVE_ONLY = FRESH | ANY_BLOCKING | ANY_PINNED;

/** No position or speed passes this. */
export const FARTHEST = 1e9;
