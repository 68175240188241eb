import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  completionKeymap,
  snippet,
  startCompletion,
} from "@codemirror/autocomplete";
import { undoDepth } from "@codemirror/commands";
import { type Extension, Prec } from "@codemirror/state";
import { type EditorView, hoverTooltip, keymap, type Tooltip, ViewPlugin } from "@codemirror/view";
import { make } from "../page/dom.js";
import { type Typing, typingAt } from "./context.js";
import { helpAt } from "./hover.js";
import type { Knowledge } from "./knowledge.js";
import { offerFor } from "./options.js";
import type { Option } from "./snippets.js";

/** Reading a longer text after each key would be felt, so there the list opens only when it is asked for. */
const MOST_CHARACTERS = 500_000;

/** What is known now, and the path of the file that is being edited. */
export type Knowing = () => Knowledge & { readonly shown: string };

/** Completion, and documentation under the pointer. */
export function assistance(know: Knowing): Extension {
  function complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
    if (!explicit && state.doc.length > MOST_CHARACTERS) return null;
    const knowledge = know();
    const typing = typingAt(knowledge.tags, knowledge.shown, pos);
    // Nobody wants a list over a number that they are typing, or on each new line.
    if (!typing || (typing.kind === "text" && !explicit && !/^\p{L}/u.test(typing.word.replace(/.*[-/]/, ""))))
      return null;
    const { word, rest, options } = offerFor(typing, explicit, knowledge);
    const choices = options.map((option) => ({ ...option, apply: writing(option, rest, typing) }));
    return { from: pos - word.length, options: choices, validFor: (typed) => typed === word };
  }
  return [
    autocompletion({ override: [complete], icons: false, defaultKeymap: false }),
    ViewPlugin.define(catchUp),
    Prec.highest(keymap.of(completionKeymap)),
    hoverTooltip((view, offset) => (view.state.doc.length > MOST_CHARACTERS ? null : explain(view, offset, know))),
  ];
}

/** This is fetched while typing may have begun, and the word that was begun still gets its list. */
function catchUp(view: EditorView): { destroy(): void } {
  const { state } = view;
  const { head } = state.selection.main;
  const isInWord = view.hasFocus && undoDepth(state) > 0 && /[<\p{L}]/u.test(state.sliceDoc(head - 1, head));
  const timer = isInWord ? setTimeout(() => startCompletion(view)) : undefined;
  return { destroy: () => clearTimeout(timer) };
}

/** A choice replaces the whole word, and a tag's new name goes in its end tag too. */
function writing(
  { label, template, offersMore }: Option,
  rest: RegExp,
  { named }: Typing,
): NonNullable<Completion["apply"]> {
  return (view, completion, from, cursor) => {
    const { state } = view;
    const to = cursor + (rest.exec(state.sliceDoc(cursor, state.doc.lineAt(cursor).to))?.[0].length ?? 0);
    if (template !== undefined) snippet(template)(view, completion, from, to);
    else {
      const end = named && endTagOf(view, from, named.tag, named.closeFrom);
      const changes = [{ from, to, insert: label }, ...(end ? [{ ...end, insert: label }] : [])];
      view.dispatch({ changes, selection: { anchor: from + label.length }, userEvent: "input.complete" });
    }
    if (offersMore) startCompletion(view);
  };
}

/** The name in an element's end tag. Once its start tag has been retyped, that is the first end tag that closes nothing. */
function endTagOf(
  { state }: EditorView,
  from: number,
  tag: string,
  closeFrom?: number,
): { from: number; to: number } | undefined {
  if (closeFrom !== undefined) return { from: closeFrom + 2, to: closeFrom + 2 + tag.length };
  let depth = 0;
  for (const { 0: whole, 1: slash, 2: name = "", index } of state
    .sliceDoc(from - 1)
    .matchAll(/<!--.*?-->|<(\/?)([^\s<>/]*)[^<>]*>/gs)) {
    if (whole.endsWith("/>") && depth === 0) return undefined;
    if (whole.endsWith("/>") || whole.startsWith("<!")) continue;
    depth += slash ? -1 : 1;
    if (depth === 0) return { from: from + 1 + index, to: from + 1 + index + name.length };
  }
  return undefined;
}

function explain({ state }: EditorView, offset: number, know: Knowing): Tooltip | null {
  const knowledge = know();
  const range = state.wordAt(offset);
  const typing = range && typingAt(knowledge.tags, knowledge.shown, range.to);
  const help = typing && helpAt(typing, knowledge);
  if (!help) return null;
  const create = (): { dom: HTMLElement } => ({ dom: make("p", { className: "cm-explained" }, help) });
  return { pos: range.from, end: range.to, above: true, create };
}
