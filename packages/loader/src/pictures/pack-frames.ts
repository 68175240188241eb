import type { Cells, SheetFile } from "@tagcade/model";
import type { MadePicture } from "./pictures.js";

interface Packed {
  readonly made: MadePicture;
  readonly cells: Cells;
}

/** Sheets that name one file share its picture. */
const known = new WeakMap<SheetFile, Packed>();

/** The frames of a file as one picture, each below the last, where a frame that repeats compresses best. */
export function packFrames(sheet: SheetFile, file: string): Packed {
  const { width, height, durations } = sheet;
  const count = durations.length;
  const paint = async (): Promise<Uint8Array> => {
    const pixels = new Uint8Array(4 * width * height * count);
    for (let frame = 0; frame < count; frame++) pixels.set(await sheet.paint(frame), 4 * width * height * frame);
    return pixels;
  };
  const packed = known.get(sheet) ?? {
    made: { label: `"${file}"`, width, height: height * count, paint },
    cells: { width, height, columns: 1, count, margin: 0, spacing: 0 },
  };
  known.set(sheet, packed);
  return packed;
}
