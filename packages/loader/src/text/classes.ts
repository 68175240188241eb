// What reaches the definition may not use `\p{…}` or `Intl.Segmenter`: their tables differ from engine to engine.

const classes = new Map<string, string>();

/** A table of `unicode.ts` as what stands between the brackets of a character class, for the `u` flag. */
export function classOf(table: string): string {
  const known = classes.get(table);
  if (known !== undefined) return known;
  let point = 0;
  const ends = table.split(" ").map((step, index) => {
    point += Number.parseInt(step, 36);
    return index % 2 === 0 ? `\\u{${point.toString(16)}}-` : `\\u{${(point - 1).toString(16)}}`;
  });
  const ranges = ends.join("");
  classes.set(table, ranges);
  return ranges;
}
