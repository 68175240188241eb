import { autocompletion, type CompletionContext, type CompletionResult } from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { type EditorView, hoverTooltip, type Tooltip } from "@codemirror/view";
import { make } from "../page/dom.js";
import type { Build } from "../project/load.js";
import type { Project } from "../project/project.js";
import type { Typing } from "./context.js";

/** The project, and the path of the file that is being edited. */
export interface Editing {
  readonly project: Project;
  readonly shown: string;
}

/** In a `<part>`, it is as if typed in the include's place. */
async function typingIn(before: string, { project, shown }: Editing): Promise<Typing | undefined> {
  const [{ typingAt }, { pathInGame }] = await Promise.all([import("./context.js"), import("./included-at.js")]);
  const typing = typingAt(before);
  if (!typing || typing.kind === "end-tag") return typing;
  const isInRootTag = typing.path.length === 1 && (typing.kind === "attribute" || typing.kind === "value");
  return isInRootTag ? typing : { ...typing, path: pathInGame(typing.path, shown, project) };
}

/** Completion, and documentation under the pointer. */
export function assistance(lastBuild: () => Build | undefined, editing: Editing): Extension {
  async function complete({ state, pos, explicit }: CompletionContext): Promise<CompletionResult | null> {
    const typing = await typingIn(state.sliceDoc(0, pos), editing);
    // Nobody wants a list over a number that they are typing.
    if (!typing || (typing.kind === "text" && !explicit && !/^\p{L}/u.test(typing.word))) return null;
    const { offerFor } = await import("./options.js");
    const { word, options } = offerFor(typing, state.sliceDoc(pos, state.doc.lineAt(pos).to), explicit, lastBuild());
    return { from: pos - word.length, options, validFor: (typed) => typed === word };
  }
  return [
    autocompletion({ override: [complete], icons: false }),
    hoverTooltip((view, offset) => explain(view, offset, lastBuild(), editing)),
  ];
}

async function explain(
  { state }: EditorView,
  offset: number,
  build: Build | undefined,
  editing: Editing,
): Promise<Tooltip | null> {
  const range = state.wordAt(offset);
  const typing = range && (await typingIn(state.sliceDoc(0, range.to), editing));
  if (!typing) return null;
  const { helpAt } = await import("./hover.js");
  const help = helpAt(typing, build);
  if (!help) return null;
  const create = (): { dom: HTMLElement } => ({
    dom: make("p", { className: "cm-explained" }, help),
  });
  return { pos: range.from, end: range.to, above: true, create };
}
