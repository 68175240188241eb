import type { Extension } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";

/** How much further in than its line a continuation stands, and the furthest that it may, in letters. */
const HANG = 2;
const DEEPEST = 18;

/** The rows of a map, a bitmap or a sheet are a picture, which wrapping would spoil. */
const UNWRAPPED = Decoration.line({ class: "cm-row" });

function hangingIndents({ viewportLineBlocks, state }: EditorView): DecorationSet {
  const lines = viewportLineBlocks.map(({ from }) => {
    const { text } = state.doc.lineAt(from);
    if (/^\s*(?:<row>|[^\s<>]+$)/.test(text)) return UNWRAPPED.range(from);
    const hang = Math.min(DEEPEST, text.search(/\S|$/) + HANG);
    return Decoration.line({ attributes: { style: `--hang:${hang}ch` } }).range(from);
  });
  return Decoration.set(lines);
}

const WRAPPING: Extension = [
  EditorView.lineWrapping,
  ViewPlugin.define(
    (view) => ({
      decorations: hangingIndents(view),
      update(update: ViewUpdate): void {
        if (update.docChanged || update.viewportChanged) this.decorations = hangingIndents(update.view);
      },
    }),
    { decorations: ({ decorations }) => decorations },
  ),
];

/** Long lines wrap and keep their indent, but not in a file with a wide map, whose height CodeMirror would misjudge. */
export const wrappingFor = (text: string): Extension => (/<row>[^<]{80}|^ *[^\s<>]{80,}$/m.test(text) ? [] : WRAPPING);
