import { type Diagnostic as Mark, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension, type Text } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Diagnostic } from "@tagcade/loader";
import { byId } from "../page/dom.js";
import type { Content } from "../project/project.js";
import { editing } from "./extensions.js";
import { markElement } from "./marked.js";
import { showPreview } from "./preview.js";
import { wrappingFor } from "./wrapping.js";

export interface Editor {
  /** Shows a file. Each keeps its own cursor and undo history, until `forget`. */
  show(path: string, content: Content): void;
  forget(): void;
  /** Underlines places in the file on show. */
  underline(diagnostics: readonly Diagnostic[]): void;
  /** Scrolls to an offset and puts the cursor there. It does not take the focus. */
  goTo(offset: number, marksElement: boolean): void;
  focus(): void;
  hasFocus(): boolean;
}

export function createEditor(assistance: Extension, onEdit: (path: string, text: string) => void): Editor {
  const parent = byId("editor");
  const states = new Map<string, EditorState>();
  let shown: string | undefined;
  const listener = EditorView.updateListener.of(({ docChanged, state }) => {
    if (docChanged && shown !== undefined) onEdit(shown, state.doc.toString());
  });
  const view = new EditorView({ parent });

  return {
    show(path, content) {
      const isText = typeof content === "string";
      parent.hidden = !isText;
      showPreview(path, isText ? undefined : content);
      if (shown !== undefined) states.set(shown, view.state);
      const wasShown = shown === path;
      shown = undefined;
      if (!isText) return;
      if (!wasShown) {
        const extensions = [editing, wrappingFor(content), assistance, listener];
        view.setState(states.get(path) ?? EditorState.create({ doc: content, extensions }));
        view.dispatch({ effects: EditorView.scrollIntoView(view.state.selection.main) });
      }
      // A file that was dropped over this one comes as an edit, which can be undone.
      const { doc } = view.state;
      if (doc.toString() !== content) view.dispatch({ changes: { from: 0, to: doc.length, insert: content } });
      shown = path;
    },
    forget() {
      states.clear();
      shown = undefined;
    },
    underline(diagnostics) {
      const marks = diagnostics.map((diagnostic) => markOf(diagnostic, view.state.doc));
      view.dispatch(setDiagnostics(view.state, marks));
    },
    goTo(offset, marksElement) {
      const anchor = Math.min(offset, view.state.doc.length);
      const effects = [
        EditorView.scrollIntoView(anchor, { y: "center" }),
        ...(marksElement ? [markElement.of(anchor)] : []),
      ];
      view.dispatch({ selection: { anchor }, effects });
    },
    focus: () => view.focus(),
    hasFocus: () => view.hasFocus,
  };
}

/** A diagnostic has only a start, so the word or tag that stands there is underlined. */
function markOf({ line, column, severity, message, code }: Diagnostic, doc: Text): Mark {
  const { from: start, to: end } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  const from = Math.min(end, start + column - 1);
  const [word = ""] = /^(?:<\/?)?[^\s<>"'=]+|^./u.exec(doc.sliceString(from, end)) ?? [];
  return { from, to: from + word.length, severity, message, source: code };
}
