import type { Renderer, Scene } from "@tagcade/model";
import { paintScene } from "../pixels/paint.js";
import { paletteOf } from "../pixels/palette.js";
import type { Stamps } from "../pixels/pictures.js";
import { Raster } from "../pixels/raster.js";
import { steady } from "../pixels/steady.js";
import { holdAlternateScreen } from "../screen/alternate-screen.js";
import { type Cells, createCells, putRaster } from "../screen/cells.js";
import { encodeChanges } from "../screen/encode.js";
import { shownWindows } from "../screen/window.js";
import type { OutputStream } from "../streams/streams.js";
import { layOutText } from "../text/layout.js";
import { writeNotice } from "../text/notice.js";
import { writeText } from "../text/write.js";

/** What `createTerminalRenderer` takes. */
export interface TerminalRendererOptions {
  readonly output: OutputStream;
  /** Bits of colour: 24, 8 (256 colours), 4 (16) or 1 (none). By default what the output says, or else 24. */
  readonly colorDepth?: number;
}

/** A renderer that can also put a message over the game. */
export interface TerminalRenderer extends Renderer {
  /** Shows plain text, of any number of lines, until it is replaced. `undefined` clears it. */
  notice(text: string | undefined): void;
}

/**
 * Draws scenes on a terminal's alternate screen, which it leaves when it is disposed of.
 *
 * @example
 * const renderer = createTerminalRenderer({ output: process.stdout });
 * renderer.render(game.draw());
 */
export function createTerminalRenderer({ output, colorDepth }: TerminalRendererOptions): TerminalRenderer {
  const palette = paletteOf(colorDepth ?? output.getColorDepth?.() ?? 24);
  const stamps: Stamps = new Map();
  const leaveScreen = holdAlternateScreen(output);
  let scene: Scene | undefined;
  let notice: string | undefined;
  let shown: Cells | undefined;
  let isBackedUp = false;
  let isDisposed = false;

  function compose(): Cells {
    const cells = createCells(output.columns || 80, output.rows || 24, palette);
    if (scene) {
      const raster = new Raster(scene, cells.columns, cells.rows, palette);
      shownWindows.set(output, raster);
      const steadied = steady(scene, raster);
      paintScene(raster, steadied, stamps);
      putRaster(cells, raster);
      writeText(cells, raster, layOutText(steadied, raster, cells.columns, cells.rows));
    }
    if (notice) writeNotice(cells, notice, palette);
    return cells;
  }

  function draw(): void {
    if (isBackedUp || isDisposed || !(scene || notice || shown)) return;
    const cells = compose();
    const isSameSize = shown?.columns === cells.columns && shown.rows === cells.rows;
    const changes = encodeChanges(cells, isSameSize ? shown : undefined, palette);
    shown = cells;
    // Mode 2026 has the terminal show the whole frame at once.
    if (changes) isBackedUp = output.write(`\x1b[?2026h${changes}\x1b[?2026l`) === false;
  }

  function onResize(): void {
    // Even at the old size again, the terminal may have cut or moved what it showed.
    shown = undefined;
    draw();
  }

  function onDrain(): void {
    isBackedUp = false;
    draw();
  }

  output.on?.("resize", onResize);
  output.on?.("drain", onDrain);
  return {
    render(next) {
      scene = next;
      draw();
    },
    notice(text) {
      notice = text;
      draw();
    },
    dispose() {
      isDisposed = true;
      output.off?.("resize", onResize);
      output.off?.("drain", onDrain);
      leaveScreen();
    },
  };
}
