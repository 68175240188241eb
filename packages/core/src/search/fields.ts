// Where each number stands in the search's caches, and what tunes them. None of it is in a snapshot.
// The build writes these into the code as literals, which it does only for short numbers in a file with no imports.

// A path: a box that goes straight on. Add an axis (0 or 1) to any of these.
/** The middle of the box, when the path starts. */
export const MIDDLE = 0;
export const PACE = 2;
export const HALF_SIZE = 4;
export const PATH = 10;

// A card: the rest of an object's path record, as 32-bit integers. Times count the moves that the search has seen.
/** The move in which its path starts. */
export const SINCE = 12;
/** The first move that its path does not cover, or 0 if it rests. */
export const UNTIL = 13;
/** When it last looked for its pairs. Whatever was foreseen of it before that is stale. */
export const STAMP = 14;
/** Its grid, counted from 1, or 0 if it is in none. */
export const GRID = 15;
/** Where its bucket starts in that grid, and the block that holds its entry. */
export const BUCKET = 16;
export const HOME = 17;
/** Its kind, copied here to save a read from far away. */
export const KIND = 18;
export const MARKS = 19;
export const CARD = 20;

// The bits of MARKS.
/** It may have left its path. */
export const CHANGED = 1;
/** It has a new path, and has yet to look for its pairs. */
export const REFILED = 2;
/** Its path has slack around it. */
export const LOOSE = 4;

// A box. Add an axis to either.
export const LOW = 0;
export const HIGH = 2;
export const BOX = 4;

// A block of a bucket: how many numbers of it are in use, the next block or 0, and up to seven entries.
export const USED = 0;
export const NEXT = 1;
export const BLOCK = 16;
// An entry: a box in four bytes, and whose it is.
export const TAG = 0;
export const OWNER = 1;
export const ENTRY = 2;

// A pair: the first and the last move in which the two can touch, the two objects, and the stamp of when it was added.
export const FIRST = 0;
export const LAST = 1;
export const A = 2;
export const B = 3;
export const ADDED = 4;
export const PAIR = 5;

// A touch in the heap: when it comes, its order among the touches of that moment, and the stamp of when it was foreseen.
export const TIME = 0;
export const ORDER = 1;
export const FORESEEN = 2;
export const TOUCH = 3;
// An order is one of these ranks and then the two objects, in one number.
export const OVERLAP_AT_START = 0;
export const SIDE = 1;
export const CORNER = 2;
export const OBJECT_BITS = 25;

/** In a grid, a path lasts this many frames at most, a power of two. */
export const AHEAD_FRAMES = 32;
/** It is so many pixels long on each axis at most, but lasts one frame at least. In a dense crowd it is shorter. */
export const AHEAD_PIXELS = 64;

/** What keeps changing, as under a force, has this share of that length to spare on each side, for so many frames at most. */
export const SLACK = 0.0625;
export const LOOSE_FRAMES = 8;

/** A game of up to so many objects stays in the processor's cache, and gains nothing from bands or prefetching. */
export const CACHED = 4096;

export const SMALLEST_CELL = 8;

/** A kind has grids on this many levels, for what rests and for what moves. Each has cells four times as wide. */
export const LEVELS = 16;
