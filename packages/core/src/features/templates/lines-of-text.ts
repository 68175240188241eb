import { charactersOf, columnsOf, cosDegrees, linesShown, type ShownLine, sinDegrees, textSize } from "@tagcade/model";
import type { NamedBox, Template, TextItem } from "../../drawing/drawing.js";

/** The share of a line's spare room that comes before it. */
const BEFORE = { left: 0, center: 0.5, right: 1 };

/** As much of a line as lies within the first so many characters of its text. */
function typed(line: ShownLine, letters: number, { widths }: Template): Omit<ShownLine, "start"> {
  const count = Math.floor(letters) - line.start;
  if (count >= line.text.length) return line;
  const characters = count > 0 ? charactersOf(line.text, widths).slice(0, count) : [];
  return { text: characters.join(""), columns: columnsOf(characters, widths) };
}

/** One item for each line that is not empty. `whole` is the box of them all, which turns as one about its middle. */
export function linesOfText(template: Template, whole: NamedBox, angle: number, letters: number): TextItem[] {
  const { size, color, font, align = "left" } = template;
  const [sin, cos] = [sinDegrees(angle), cosDegrees(angle)];
  return linesShown(template).flatMap((line, row) => {
    const { text, columns } = typed(line, letters, template);
    if (text === "") return [];
    const { width, height } = textSize(columns, size);
    const [left, top] = [(whole.width - textSize(line.columns, size).width) * BEFORE[align], row * size];
    const box = { x: whole.x + left, y: whole.y + top, width, height };
    const item: TextItem = { kind: "text", name: whole.name, ...box, text, color, ...(font && { font }) };
    if (angle === 0) return item;
    // From the middle of the whole to that of the line.
    const [x, y] = [left + (width - whole.width) / 2, top + (height - whole.height) / 2];
    return { ...item, x: item.x - x + x * cos - y * sin, y: item.y - y + x * sin + y * cos, angle };
  });
}
