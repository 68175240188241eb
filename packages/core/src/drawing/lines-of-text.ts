import { cosDegrees, fillLine, type SceneItem, type Sprite, sinDegrees, textSize } from "@tagcade/model";

type Text = Extract<SceneItem, { kind: "text" }>;

/** One item for each line that is not empty. `whole` is the box of them all, which turns as one about its middle. */
export function linesOfText(
  { lines, size, color }: Extract<Sprite<number>, { kind: "template" }>,
  whole: Pick<Text, "name" | "x" | "y" | "width" | "height">,
  angle: number,
): Text[] {
  const [sin, cos] = [sinDegrees(angle), cosDegrees(angle)];
  return lines.flatMap((line, row) => {
    const { text, columns } = fillLine(line);
    if (text === "") return [];
    const { width, height } = textSize(columns, size);
    const item: Text = { ...whole, kind: "text", y: whole.y + row * size, width, height, text, color };
    if (angle === 0) return item;
    // From the middle of the whole to that of the line.
    const [x, y] = [(width - whole.width) / 2, row * size + (height - whole.height) / 2];
    return { ...item, x: item.x - x + x * cos - y * sin, y: item.y - y + x * sin + y * cos, angle };
  });
}
