import xterm from "@xterm/headless";

/** One cell. A colour is `#rrggbb`, a number of the palette, or undefined for the terminal's own. */
export interface Cell {
  readonly glyph: string;
  readonly foreground: string | number | undefined;
  readonly background: string | number | undefined;
}

/** An emulated terminal's screen. */
export interface Screen {
  readonly emulator: xterm.Terminal;
  /** Resolves once the text has been taken in. */
  write(text: string | Uint8Array): Promise<void>;
  /** The rows on show, without trailing spaces. */
  lines(): string[];
  text(): string;
  cell(column: number, row: number): Cell;
  /** The colour of a half-block pixel: two to a row. */
  pixel(x: number, y: number): Cell["background"];
}

export function createScreen(columns = 80, rows = 24): Screen {
  const emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true, logLevel: "off" });
  const lineAt = (row: number): xterm.IBufferLine | undefined =>
    emulator.buffer.active.getLine(emulator.buffer.active.baseY + row);
  const lines = (): string[] =>
    Array.from({ length: emulator.rows }, (_, row) => lineAt(row)?.translateToString().trimEnd() ?? "");
  const colorOf = (value: number, isRgb: boolean): Cell["background"] =>
    isRgb ? `#${value.toString(16).padStart(6, "0")}` : value < 0 ? undefined : value;

  function cell(column: number, row: number): Cell {
    const found = lineAt(row)?.getCell(column);
    if (!found) throw new RangeError(`there is no cell at column ${column}, row ${row}`);
    return {
      glyph: found.getChars(),
      foreground: colorOf(found.getFgColor(), found.isFgRGB()),
      background: colorOf(found.getBgColor(), found.isBgRGB()),
    };
  }

  return {
    emulator,
    write: (text) => new Promise((resolve) => emulator.write(text, resolve)),
    lines,
    text: () => lines().join("\n"),
    cell,
    pixel(x, y) {
      const { glyph, foreground, background } = cell(x, y >> 1);
      return glyph === (y % 2 === 0 ? "▀" : "▄") ? foreground : background;
    },
  };
}
