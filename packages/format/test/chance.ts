import fc from "fast-check";

/** Choices that a seed settles. */
export function createChance(seed: number) {
  const numbers = fc.sample(fc.noBias(fc.infiniteStream(fc.nat(999_999))), { seed, numRuns: 1 })[0];
  const below = (limit: number): number => numbers.next().value % limit;
  const odds = (share: number): boolean => below(100) < 100 * share;
  const pick = <T>(...items: T[]): T => items[below(items.length)];
  const some = <T>(least: number, most: number, make: (index: number) => T): T[] =>
    Array.from({ length: least + below(most - least + 1) }, (_, index) => make(index));
  return { below, odds, pick, some };
}

export type Chance = ReturnType<typeof createChance>;
