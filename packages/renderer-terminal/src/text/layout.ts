import type { Scene } from "@tagcade/model";
import type { Raster } from "../pixels/raster.js";
import { round } from "../pixels/steady.js";
import { linesOf } from "./labels.js";
import { createAlignment, type Phrase, phrasesOf } from "./phrases.js";

/** A line of text on the screen. */
export interface TextLine {
  row: number;
  readonly places: readonly Place[];
}

interface Place {
  column: number;
  readonly phrase: Phrase;
}

/** Puts each text as near its box as it can be while staying on the screen and off its neighbours. */
export function layOutText(scene: Scene, raster: Raster, columns: number, rows: number): TextLine[] {
  const labelLines = linesOf(scene, raster);
  const phraseLines = labelLines.map(phrasesOf);
  const alignmentOf = createAlignment(phraseLines.flat(), scene.width);
  const lines = phraseLines.map((phrases, index) => {
    const places = phrases.map((phrase) => {
      const alignment = alignmentOf(phrase);
      const anchor = (phrase.left + (phrase.right - phrase.left) * alignment) * raster.scaleX;
      return { phrase, column: raster.column + round(anchor - phrase.length * alignment) };
    });
    spread(places, raster, columns);
    return { row: raster.row + ((labelLines[index]?.[0]?.y ?? 0) >> 1), places };
  });
  stack(lines, columns, 0, 1);
  stack(lines.toReversed(), columns, rows - 1, -1);
  return lines;
}

/** Moves the phrases of a line apart. They stay in the window, or spill evenly into its margins if they must. */
function spread(places: readonly Place[], raster: Raster, columns: number): void {
  const needed = places.reduce((sum, { phrase }) => sum + phrase.length + 1, -1);
  const room = Math.max(raster.width, needed);
  const start = Math.max(0, (columns - room) >> 1);
  let free = start;
  for (const place of places) {
    place.column = Math.max(place.column, free);
    free = place.column + place.phrase.length + 1;
  }
  free = start + room;
  for (const place of places.toReversed()) {
    place.column = Math.min(place.column, free - place.phrase.length);
    free = place.column - 1;
  }
}

/** Moves each line away from the row `edge`, in `direction`, until it clears the lines before it. */
function stack(lines: readonly TextLine[], columns: number, edge: number, direction: 1 | -1): void {
  const free = new Int32Array(columns).fill(edge * direction);
  for (const line of lines) {
    let depth = line.row * direction;
    for (const { column, phrase } of line.places) {
      for (const first of free.subarray(Math.max(0, column - 1), column + phrase.length + 1)) {
        depth = Math.max(depth, first);
      }
    }
    for (const { column, phrase } of line.places) free.fill(depth + 1, column, column + phrase.length);
    line.row = depth * direction;
  }
}
