/** One figure of one entrant, round by round. */
export class Series {
  readonly #values: readonly number[];

  constructor(values: readonly number[]) {
    this.#values = values;
  }

  get median(): number {
    return [...this.#values].sort((a, b) => a - b)[this.#values.length >> 1] ?? Number.NaN;
  }

  /**
   * Each round over the same round of another. A shared host changes speed every few seconds, so a ratio of two medians
   * could take one from a fast spell and the other from a slow one.
   */
  over(other: Series): Series {
    return this.#with(other, (own, theirs) => own / theirs);
  }

  minus(other: Series): Series {
    return this.#with(other, (own, theirs) => own - theirs);
  }

  #with(other: Series, combine: (own: number, theirs: number) => number): Series {
    return new Series(this.#values.map((value, round) => combine(value, other.#values[round] ?? Number.NaN)));
  }
}
