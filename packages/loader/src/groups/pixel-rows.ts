import type { Color, TreeNode } from "@tagcade/model";
import type { Report } from "../diagnostics/report.js";
import { figure, list, quote } from "../diagnostics/wording.js";
import type { Limits } from "../limits/limits.js";
import { symbols } from "../text/symbols.js";

/** Colours by their symbols. Undefined if a fault may be why one is missing. */
export type Palette = Readonly<Record<string, Color>> | undefined;

/** Rows of one length, with one UTF-16 unit for each pixel, and the colours of those beyond `.` and `*`. */
export interface PixelRows {
  readonly rows: readonly string[];
  readonly palette?: Readonly<Record<string, Color>>;
}

/** The first of the letters that stand in for symbols outside ASCII, which may be longer than one unit. */
const STAND_INS = 0x4e00;

/** Some `<palette>`s, each laid over those before it. */
export function paletteOf(nodes: readonly (TreeNode | undefined)[], under: Palette = {}): Palette {
  const given = nodes.flatMap((node) => (node ? [node.value as Palette] : []));
  return given.includes(undefined) ? undefined : Object.assign({}, under, ...given);
}

/** `what` is the tag that holds them. */
export function readPixelRows(
  nodes: readonly TreeNode[],
  colors: () => Palette,
  what: string,
  report: Report,
  limits: Limits,
): PixelRows {
  const sound = nodes.filter(({ value }) => typeof value === "string");
  const written = sound.map(({ value }) => String(value));
  const art = written.some((row) => /[^.*]/.test(row)) ? colored(sound, colors(), report) : { rows: written };
  const { rows } = art;
  // The odd row out may well be the first, so the usual length is the middle one.
  const width = rows.map(({ length }) => length).sort((a, b) => a - b)[rows.length >> 1] ?? 0;
  sound.forEach(({ source }, index) => {
    const length = rows[index]?.length ?? 0;
    const fault = (): string => `this row is ${figure(length)} long, not ${figure(width)}`;
    if (length !== width) report.add("bad-value", source, `${fault()}; a ${what}'s rows are all one length`);
  });
  if (sound[0] && Math.max(width, rows.length) > limits.side) {
    const message = `the ${what} is larger than the limit of ${figure(limits.side)} pixels a side`;
    report.add("size-limit", sound[0].source, message);
  }
  return art;
}

function colored(nodes: readonly TreeNode[], colors: Palette, report: Report): PixelRows {
  const units = new Map([["*", "*"]]);
  const palette: Record<string, Color> = {};
  const rows = nodes.map(({ value, source }) =>
    String(value).replace(symbols(), (symbol, offset: number) => {
      const known = units.get(symbol);
      if (known) return known;
      const color = colors?.[symbol];
      if (colors && !color) report.add("unknown-color", source, () => explainSymbol(symbol, colors), offset);
      const unit = !color ? "." : /^[!-~]$/.test(symbol) ? symbol : String.fromCharCode(STAND_INS + units.size);
      if (color) palette[unit] = color;
      units.set(symbol, unit);
      return unit;
    }),
  );
  return { rows, palette };
}

function explainSymbol(symbol: string, colors: NonNullable<Palette>): string {
  const known = Object.keys(colors);
  const fault = `the symbol ${quote(symbol)} has no colour`;
  if (known.length === 0)
    return `${fault}; . is clear and * is solid, and any other needs a palette, as in <palette>${symbol} red</palette>`;
  const some = known.length > 24 ? `${known.slice(0, 24).join(" ")} and more` : list(known, "and");
  return `${fault}; add it to the palette, which has ${some}`;
}

/** Red, green, blue and alpha, row by row. `*` is white. */
export function paintRows({ rows, palette }: PixelRows): Uint8Array<ArrayBuffer> {
  const channels = (color: Color): number[] =>
    [1, 3, 5, 7].map((at) => Number.parseInt(color.slice(at, at + 2) || "ff", 16));
  const inks = new Map(Object.entries({ ...palette, "*": "#ffffff" }).map(([unit, color]) => [unit, channels(color)]));
  const width = rows[0]?.length ?? 0;
  const pixels = new Uint8Array(4 * width * rows.length);
  rows.forEach((row, y) => {
    for (let x = 0; x < width; x++) pixels.set(inks.get(row.charAt(x)) ?? [], 4 * (y * width + x));
  });
  return pixels;
}
