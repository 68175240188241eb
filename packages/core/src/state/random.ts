// Chris Doty-Humphrey's public-domain sfc32, with its four words kept in a game's state.

/** Starts the generator whose words are at `at`. Every whole number gives its own sequence. */
export function seedRandom(words: Float64Array, at: number, seed: number): void {
  words[at] = 0x9e3779b9 | 0;
  words[at + 1] = seed | 0;
  words[at + 2] = Math.floor(seed / 0x1_0000_0000) | 0;
  words[at + 3] = 1;
  // Near seeds start near each other, until they are mixed.
  for (let round = 0; round < 15; round++) nextRandom(words, at);
}

/** A random number from 0 up to 1. */
export function nextRandom(words: Float64Array, at: number): number {
  const b = words[at + 1] | 0;
  const c = words[at + 2] | 0;
  const result = (words[at] + b + words[at + 3]) | 0;
  words[at] = b ^ (b >>> 9);
  words[at + 1] = (c + (c << 3)) | 0;
  words[at + 2] = (((c << 21) | (c >>> 11)) + result) | 0;
  words[at + 3] = (words[at + 3] + 1) | 0;
  return (result >>> 0) / 0x1_0000_0000;
}

/** The seed as the state may hold it, or a `RangeError`. */
export function checkSeed(seed: number): number {
  if (!Number.isSafeInteger(seed)) throw new RangeError(`The seed must be a whole number, and it is ${seed}.`);
  return seed + 0;
}
