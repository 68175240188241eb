import { type Lettering, numbersShown, type TextLine, type TreeNode } from "@tagcade/model";
import { textColumns, unusualWidths } from "../text/columns.js";
import { colorOf, type Measure, type Unsettled, type Workshop } from "./measure.js";
import type { Shape } from "./shapes.js";
import { readTemplate } from "./template.js";

type Widths = Record<string, number> | undefined;

type Lines = readonly TextLine<TreeNode>[];

/** A `<text>`, as the simplest kind of sprite that can show it. */
export function textSprite(shape: Shape, shop: Workshop): Unsettled<"text" | "number" | "template"> {
  const { art, budget, report } = shop;
  const { number, content, size, columns, letters, font = art.font } = shape.fields;
  if (!number && !content) shop.lack(shape, "<content> or <number>");
  const lettering: Lettering<Measure> = {
    size: size ?? shop.lack(shape, "<size>"),
    color: colorOf(shape),
    ...(font?.value === "pixel" && { font: "pixel" }),
  };
  const isLaidOut = Boolean(columns ?? letters);
  if (number && !isLaidOut) return { kind: "number", number, ...lettering };
  if (number) return paragraph([{ pieces: [{ number }], columns: 0 }], lettering, shape, shop);
  const text = typeof content?.value === "string" ? content.value : "";
  budget.spend(Math.floor(text.length / 100), shape.node.source);
  if (!shop.isShort || !content || text === "" || !(isLaidOut || /[{}\\]/.test(text)))
    return { kind: "text", content: text, columns: textColumns(text), ...lettering };
  const lines = readTemplate(content, art.textsOf, report, budget.limits);
  budget.spend(
    lines.flatMap(({ pieces }) => pieces).reduce((sum, piece) => sum + costOf(piece), 0),
    shape.node.source,
  );
  const sprite = paragraph(lines, lettering, shape, shop);
  const [only] = lines;
  if (!only || isLaidOut || lines.length > 1 || numbersShown(sprite).length > 0) return sprite;
  return { kind: "text", content: only.pieces.join(""), columns: only.columns, ...lettering };
}

function paragraph(
  lines: Lines,
  lettering: Lettering<Measure>,
  { fields }: Shape,
  shop: Workshop,
): Unsettled<"template"> {
  const { columns, align, letters } = fields;
  if (columns?.value === 0) shop.report.add("out-of-range", columns.source, "<columns> is 0, and must be 1 or more");
  const hasTexts = lines.some(({ pieces }) => pieces.some((piece) => typeof piece !== "string" && piece.texts));
  const widths = columns || letters || hasTexts ? widthsIn(lines) : undefined;
  return {
    kind: "template",
    lines,
    ...lettering,
    ...(typeof columns?.value === "number" && { wrap: columns.value }),
    ...(widths && { widths }),
    ...((align?.value === "center" || align?.value === "right") && { align: align.value }),
  };
}

/** By the lines of a text, or the items of a list, which many may share. */
const knownWidths = new WeakMap<object, Widths>();

function remembered(key: object, find: () => Widths): Widths {
  if (!knownWidths.has(key)) knownWidths.set(key, find());
  return knownWidths.get(key);
}

function widthsIn(lines: Lines): Widths {
  return remembered(lines, () => {
    const found = lines.flatMap(({ pieces }) => pieces.map(widthsOfPiece));
    const entries = [...new Set(found)].flatMap((widths) => Object.entries(widths ?? {}));
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  });
}

function widthsOfPiece(piece: Lines[number]["pieces"][number]): Widths {
  if (typeof piece === "string") return unusualWidths([piece]);
  const { texts } = piece;
  return texts && remembered(texts, () => unusualWidths(texts));
}

const longestItems = new WeakMap<readonly string[], number>();

/** A hole that shows texts counts as the longest of them would, written out. */
function costOf(piece: Lines[number]["pieces"][number]): number {
  const texts = typeof piece === "string" ? undefined : piece.texts;
  if (!texts) return 1;
  const longest = longestItems.get(texts) ?? texts.reduce((most, { length }) => Math.max(most, length), 0);
  longestItems.set(texts, longest);
  return 1 + Math.floor(longest / 100);
}
