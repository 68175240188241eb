import type { Extension, Range } from "@codemirror/state";
import { Decoration, type DecorationSet, type EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";

/** What decides whether there is a widget may start this far above the lines in view. */
const LOOK_BACK = 4000;

/** Widgets in the lines that are in view. `find` is given some text, and the offset where that starts. */
export function widgetsInView(find: (text: string, start: number) => Range<Decoration>[]): Extension {
  function widgetsOf({ viewport, state }: EditorView): DecorationSet {
    const start = Math.max(0, viewport.from - LOOK_BACK);
    return Decoration.set(find(state.sliceDoc(start, viewport.to), start), true);
  }
  return ViewPlugin.define(
    (view) => ({
      decorations: widgetsOf(view),
      update(update: ViewUpdate): void {
        if (update.docChanged || update.viewportChanged) this.decorations = widgetsOf(update.view);
      },
    }),
    { decorations: ({ decorations }) => decorations },
  );
}
