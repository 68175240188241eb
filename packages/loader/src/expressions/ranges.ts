import type { Expression, TreeNode } from "@tagcade/model";
import type { Report } from "../diagnostics/report.js";

interface Range {
  allows(value: number): boolean;
  readonly words: string;
}

/** An object further out than this is taken out of play. */
export const FARTHEST = 1e9;

const SIZE: Range = { allows: (value) => value >= 0 && value <= FARTHEST, words: "from 0 to 1e9" };
const POSITIVE: Range = { allows: (value) => value > 0 && value <= FARTHEST, words: "above 0, and at most 1e9" };
const SHARE: Range = { allows: (value) => value >= 0 && value <= 1, words: "from 0 to 1" };
const FROM_ZERO: Range = { allows: (value) => value >= 0, words: "0 or more" };

const tagsOf = (range: Range, tags: string): [string, Range][] => tags.split(" ").map((tag) => [tag, range]);

const RANGES = new Map([
  ...tagsOf(SIZE, "width height radius size"),
  ...tagsOf(POSITIVE, "scale thickness tempo"),
  ...tagsOf(SHARE, "drag volume"),
  ...tagsOf(FROM_ZERO, "interval every after seconds note rest release reveal frames steer lag speed"),
]);

/** The value or, with an error, NaN where it is known to be one that its element cannot have. */
export function checkRange(value: Expression, node: TreeNode, report: Report, whose?: () => string): Expression {
  const range = RANGES.get(node.tag);
  if (!range) return value;
  const isRandom = typeof value !== "number" && value.op === "random";
  for (const end of isRandom ? value.args : [value]) {
    // A random number all but never lands on its end.
    if (typeof end !== "number" || Number.isNaN(end) || range.allows(end) || (isRandom && end === 0)) continue;
    const found = `${isRandom ? "can be" : "is"} ${end}`;
    report.add(
      "out-of-range",
      node.source,
      () => `${whose?.() ?? ""}<${node.tag}> ${found}, and must be ${range.words}`,
    );
    return Number.NaN;
  }
  return value;
}
