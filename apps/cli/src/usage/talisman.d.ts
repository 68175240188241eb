declare module "talisman/metrics/damerau-levenshtein.js" {
  const editDistance: {
    /** The letters to add, drop, change or swap to make `a` into `b`. It gives up past `most`, with a greater number. */
    limited(most: number, a: string, b: string): number;
  };
  export default editDistance;
}
