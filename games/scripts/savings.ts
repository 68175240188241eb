import { type Element, layOut } from "./element.js";
import { writeOut } from "./write-out.js";

/** The games that the manual's table compares. */
export const COUNTED = ["frogger", "spacerace"];

const linesOf = (game: Element): number => layOut(game).split("\n").length - 1;

const tagsOf = ({ children }: Element): number => children.reduce((sum, child) => sum + tagsOf(child), 1);

/** Cuts each bitmap to one row, as if it named an image file. */
function withoutArt(parent: Element): Element {
  const children = parent.children.filter(({ tag }, index) => tag !== "row" || index === 0);
  return { ...parent, children: children.map(withoutArt) };
}

const MEASURES: Readonly<Record<string, (game: Element) => number>> = {
  lines: linesOf,
  "lines, a bitmap's rows as one": (game) => linesOf(withoutArt(game)),
  bytes: (game) => Buffer.byteLength(layOut(game)),
  tags: tagsOf,
};

/** One measure of a game, in both forms. `saved` is a share of `lone`. */
export interface Saving {
  readonly measure: string;
  readonly grouped: number;
  readonly lone: number;
  readonly saved: number;
}

export function savingsOf(game: Element): Saving[] {
  const written = writeOut(game);
  return Object.entries(MEASURES).map(([measure, count]) => {
    const [grouped, lone] = [count(game), count(written)];
    return { measure, grouped, lone, saved: 1 - grouped / lone };
  });
}

/** The savings of some games, by name, as a Markdown table. */
export function tabulate(games: readonly (readonly [string, Element])[]): string {
  const figure = (value: number): string => value.toLocaleString("en-US");
  const rows = games.flatMap(([name, game]) =>
    savingsOf(game).map(
      ({ measure, grouped, lone, saved }) =>
        `| \`${name}\` | ${measure} | ${figure(grouped)} | ${figure(lone)} | ${Math.floor(100 * saved)}% |`,
    ),
  );
  return ["| Game | Measure | With groups | Lone objects | Saved |", "|---|---|--:|--:|--:|", ...rows].join("\n");
}
