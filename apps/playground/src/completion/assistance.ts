import { autocompletion, type CompletionContext, type CompletionResult } from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { type EditorView, hoverTooltip, type Tooltip } from "@codemirror/view";
import { make } from "../page/dom.js";
import type { Build } from "../project/load.js";
import { typingAt } from "./context.js";
import { insideOf } from "./spots.js";

/** Completion, and documentation under the pointer. */
export function assistance(lastBuild: () => Build | undefined): Extension {
  async function complete({ state, pos, explicit }: CompletionContext): Promise<CompletionResult | null> {
    const typing = typingAt(state.sliceDoc(0, pos));
    // Nobody wants a list over a number that they are typing.
    if (!typing || (typing.kind === "text" && !explicit && !/^\p{L}/u.test(typing.word))) return null;
    const { optionsFor } = await import("./options.js");
    const options = optionsFor(typing, state.sliceDoc(pos, state.doc.lineAt(pos).to), lastBuild());
    return { from: pos - typing.word.length, options, validFor: (word) => word === typing.word };
  }
  return [
    autocompletion({ override: [complete], icons: false }),
    hoverTooltip((view, offset) => explain(view, offset, lastBuild())),
  ];
}

function explain({ state }: EditorView, offset: number, build: Build | undefined): Tooltip | null {
  const range = state.wordAt(offset);
  const typing = range && typingAt(state.sliceDoc(0, range.to));
  if (!typing || (typing.kind !== "tag" && typing.kind !== "attribute")) return null;
  const help = insideOf(typing.path, build)?.[typing.kind === "tag" ? "children" : "attributes"].get(typing.word)?.help;
  if (!help) return null;
  const create = (): { dom: HTMLElement } => ({
    dom: make("p", { className: "cm-explained" }, help),
  });
  return { pos: range.from, end: range.to, above: true, create };
}
