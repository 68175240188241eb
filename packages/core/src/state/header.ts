// Where each number stands in the header, which starts the state of a game or a world.

export const FRAME = 0;
export const SEED = 1;
/** The four words of the random generator start here. */
export const RANDOM = 2;
/** x, then y. */
export const POINTER = 6;
export const HEADER = 8;
