/** Gives numbers from 0 up to 1. */
export type Random = () => number;

/** Folds a whole number into a 32-bit hash. */
export function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1) + 0x7f4a7c15;
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
}

/** The search's own generator. The game's is part of its state, and must be left alone. */
export function createRandom(seed: number): Random {
  let count = 0;
  const start = mix(1, seed);
  return () => (mix(mix(start, count++), start) >>> 0) / 2 ** 32;
}

export function oneOf<T>(random: Random, items: readonly T[]): T {
  return items[Math.floor(random() * items.length)];
}
