import { EventEmitter } from "node:events";
import { createTerminalRenderer } from "@tagcade/renderer-terminal";
import { createScreen } from "@tagcade/testing/screen";

/** An output that keeps each write. */
export class FakeOutput extends EventEmitter {
  columns = 80;
  rows = 24;
  writes: string[] = [];
  isBackedUp = false;

  write(text: string) {
    this.writes.push(text);
    return !this.isBackedUp;
  }
}

/** A renderer on an emulated terminal. */
export function emulate({ columns = 80, rows = 24, colorDepth = 24 } = {}) {
  const output = Object.assign(new FakeOutput(), { columns, rows });
  const screen = createScreen(columns, rows);
  const renderer = createTerminalRenderer({ output, colorDepth });
  const flush = () => screen.write(output.writes.splice(0).join(""));
  return {
    ...screen,
    output,
    renderer,
    flush,
    show(scene) {
      renderer.render(scene);
      return flush();
    },
    /** The pixels of a colour, cropped to their box, as rows of `*` and `.`. */
    art(color = "#ffffff") {
      const lit: number[][] = [];
      for (let y = 0; y < 2 * rows; y++) {
        for (let x = 0; x < columns; x++) if (screen.pixel(x, y) === color) lit.push([x, y]);
      }
      const [x, y] = [0, 1].map((axis) => Math.min(...lit.map((pixel) => pixel[axis])));
      const [right, bottom] = [0, 1].map((axis) => Math.max(...lit.map((pixel) => pixel[axis])));
      const art = Array.from({ length: lit.length && bottom - y + 1 }, () => Array(right - x + 1).fill("."));
      for (const pixel of lit) art[pixel[1] - y][pixel[0] - x] = "*";
      return { x, y, rows: art.map((row) => row.join("")) };
    },
  };
}

export async function shown(scene, options = {}) {
  const terminal = emulate(options);
  await terminal.show(scene);
  return terminal;
}
