import { isolateHistory, redo, undo, undoDepth } from "@codemirror/commands";
import { type Diagnostic as Mark, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension, StateEffect, type Text, type Transaction } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Diagnostic } from "@tagcade/loader";
import { byId } from "../page/dom.js";
import type { Content } from "../project/project.js";
import { difference, type Edit } from "../text/edits.js";
import { editing } from "./extensions.js";
import { markElement } from "./marked.js";
import { showPreview } from "./preview.js";
import { wrappingFor } from "./wrapping.js";

export interface Editor {
  /** Shows a file. Each keeps its own cursor and undo history, until `forget`. */
  show(path: string, content: Content): void;
  forget(): void;
  /** Changes a file, on show or not, as one step of its history. `text` is what it holds now. */
  edit(path: string, text: string, edits: readonly Edit[]): void;
  /** Adds to what the editor can do, in every file. */
  extend(extension: Extension): void;
  /** Underlines places in the file on show. */
  underline(diagnostics: readonly Diagnostic[]): void;
  /** Scrolls to an offset and puts the cursor there. It does not take the focus. */
  goTo(offset: number): void;
  /** Tints the element that starts at an offset, and moves nothing. */
  mark(offset: number): void;
  showCursor(): void;
  state(): EditorState;
  cursor(): number;
  /** Takes a step back or forward in a file's history. */
  step(path: string, way: "undo" | "redo"): void;
  /** How many steps a file can go back. */
  depthOf(path: string): number;
  /** A file keeps its cursor and its history under another path. */
  move(from: string, to: string): void;
  focus(): void;
  hasFocus(): boolean;
}

const ONE_STEP = isolateHistory.of("full");

export function createEditor(onEdit: (path: string, text: string) => void): Editor {
  const parent = byId("editor");
  const states = new Map<string, EditorState>();
  let shown: string | undefined;
  const added: Extension[] = [
    EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged && shown !== undefined) onEdit(shown, state.doc.toString());
    }),
  ];
  const view = new EditorView({ parent });
  const showCursor = (): void =>
    view.dispatch({ effects: EditorView.scrollIntoView(view.state.selection.main, { yMargin: 24 }) });

  /** A file that was replaced comes as an edit, which can be undone. */
  function stateOf(path: string, doc: string): EditorState {
    const state = states.get(path) ?? EditorState.create({ doc, extensions: [editing, wrappingFor(doc), [...added]] });
    const held = state.doc.toString();
    return held === doc ? state : state.update({ changes: difference(path, held, doc), annotations: ONE_STEP }).state;
  }

  function keep(path: string, state: EditorState): void {
    states.set(path, state);
    onEdit(path, state.doc.toString());
  }

  // The problems, the painter and a tablet's keyboard all take their room from the editor.
  new ResizeObserver(() => view.hasFocus && showCursor()).observe(parent);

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
        view.setState(stateOf(path, content));
        showCursor();
      }
      const held = view.state.doc.toString();
      if (held !== content) view.dispatch({ changes: difference(path, held, content), annotations: ONE_STEP });
      shown = path;
    },
    forget() {
      states.clear();
      shown = undefined;
    },
    edit(path, text, edits) {
      const change = { changes: edits.map(({ from, to, insert }) => ({ from, to, insert })), annotations: ONE_STEP };
      if (path === shown) return view.dispatch(change);
      keep(path, stateOf(path, text).update(change).state);
    },
    extend(extension) {
      const effects = StateEffect.appendConfig.of(extension);
      added.push(extension);
      for (const [path, state] of states) states.set(path, state.update({ effects }).state);
      view.dispatch({ effects });
    },
    underline(diagnostics) {
      const marks = diagnostics.map((diagnostic) => markOf(diagnostic, view.state.doc));
      view.dispatch(setDiagnostics(view.state, marks));
    },
    goTo(offset) {
      const anchor = Math.min(offset, view.state.doc.length);
      view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    },
    mark: (offset) => view.dispatch({ effects: markElement.of(Math.min(offset, view.state.doc.length)) }),
    showCursor,
    state: () => view.state,
    cursor: () => view.state.selection.main.head,
    step(path, way) {
      const state = path === shown ? view.state : states.get(path);
      const dispatch = (transaction: Transaction): void =>
        path === shown ? view.dispatch(transaction) : keep(path, transaction.state);
      if (state) (way === "undo" ? undo : redo)({ state, dispatch });
    },
    depthOf(path) {
      const state = path === shown ? view.state : states.get(path);
      return state ? undoDepth(state) : 0;
    },
    move(from, to) {
      const state = states.get(from);
      if (state && states.delete(from)) states.set(to, state);
      if (shown === from) shown = to;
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
