// Tints the lines of the element that the inspector has selected.

import { ensureSyntaxTree } from "@codemirror/language";
import { type EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

/** Of a longer element, only the first line is tinted. */
const MOST_LINES = 120;
const PARSE_MILLISECONDS = 100;
const TINT = Decoration.line({ class: "cm-marked" });

/** Holds the offset of an element's `<`. */
export const markElement = StateEffect.define<number>();

export const marked = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(lines, { effects, docChanged, state }) {
    const effect = effects.find((each) => each.is(markElement));
    if (effect) return linesOfElement(state, effect.value);
    return docChanged ? Decoration.none : lines;
  },
  provide: (field) => EditorView.decorations.from(field),
});

function linesOfElement(state: EditorState, offset: number): DecorationSet {
  const { doc } = state;
  const first = doc.lineAt(offset).number;
  const reach = doc.line(Math.min(doc.lines, first + MOST_LINES)).to;
  let node = ensureSyntaxTree(state, reach, PARSE_MILLISECONDS)?.resolveInner(offset, 1) ?? null;
  while (node && node.name !== "Element") node = node.parent;
  const last = node && node.to < reach ? doc.lineAt(node.to).number : first;
  return Decoration.set(Array.from({ length: last - first + 1 }, (_, at) => TINT.range(doc.line(first + at).from)));
}
