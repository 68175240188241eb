/** The seed and length of a property test. Set PROPERTY_RUNS to search for longer. */
export const runs = (numRuns: number) => ({
  seed: 20261225,
  numRuns: Number(process.env.PROPERTY_RUNS ?? numRuns),
  // Shrinking a whole game takes minutes.
  endOnFailure: true,
});
