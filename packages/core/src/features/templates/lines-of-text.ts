import { cosDegrees, fillLine, sinDegrees, textSize } from "@tagcade/model";
import type { NamedBox, Template, TextItem } from "../../drawing/drawing.js";

/** One item for each line that is not empty. `whole` is the box of them all, which turns as one about its middle. */
export function linesOfText({ lines, size, color }: Template, whole: NamedBox, angle: number): TextItem[] {
  const [sin, cos] = [sinDegrees(angle), cosDegrees(angle)];
  return lines.flatMap((line, row) => {
    const { text, columns } = fillLine(line);
    if (text === "") return [];
    const { width, height } = textSize(columns, size);
    const item: TextItem = { ...whole, kind: "text", y: whole.y + row * size, width, height, text, color };
    if (angle === 0) return item;
    // From the middle of the whole to that of the line.
    const [x, y] = [(width - whole.width) / 2, row * size + (height - whole.height) / 2];
    return { ...item, x: item.x - x + x * cos - y * sin, y: item.y - y + x * sin + y * cos, angle };
  });
}
