// What `build.mjs` writes.

/** `inDepth` with three.js, as an expression. */
export const IN_DEPTH: string;
