// Most objects go straight on for many frames. Working out how many lets a frame skip every check on them.

/** The most frames that are ever foreseen. */
export const MOST_COASTING = 1000;

// The bits of `edgeNeeds`, each shifted by an edge.
/** The object has a rule there. */
export const RULED = 1;
/** Its rules there do more than a plain `wrap`, or it is in a block. */
export const BUSY = 16;

/** Far more pixels than rounding can add up to in `MOST_COASTING` frames, even at the edge of the world. */
export const DRIFT = 0.001;
