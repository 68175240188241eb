// What the editor does beyond typing. Whatever reads the whole text is fetched when it is first wanted.

import { EditorView, keymap } from "@codemirror/view";
import { soundButtons } from "../editor/sound-buttons.js";
import { Refusal } from "../errors/refusal.js";
import { format } from "../loading/loader.js";
import { wireButtons } from "../page/commands.js";
import { byId } from "../page/dom.js";
import { attempt, tell } from "../page/notices.js";
import { rootTagOf } from "../project/project.js";
import { difference } from "../text/edits.js";
import type { Workspace } from "./workspace.js";

export function wireEditCommands(workspace: Workspace): void {
  const { editorPane, gamePane } = workspace;
  const { editor } = editorPane;

  const goToDefinition = async (offset = editor.cursor()): Promise<void> =>
    (await import("./name-commands.js")).goToDefinition(workspace, offset);
  const rename = async (): Promise<void> => (await import("./name-commands.js")).rename(workspace, editor.cursor());

  async function formatShown(): Promise<void> {
    const { project, shown } = editorPane;
    const text = project.files.get(shown);
    if (typeof text !== "string") throw new Refusal("Only a text can be formatted.");
    const output = await format(project, shown);
    if (output === text) return tell("It is formatted already.");
    editorPane.apply([difference(shown, text, output)], project);
    if (rootTagOf(text) === "game")
      tell("It is now in the short form, and means the same. Undo brings the long one back.");
  }

  const playSound = async (offset: number, button?: HTMLElement): Promise<void> =>
    (await import("./sound-preview.js")).previewSound(workspace, offset, button);
  const undo = (): void => editorPane.sweeps.step("undo");
  const redo = (): void => editorPane.sweeps.step("redo");

  async function addAssistance(): Promise<void> {
    const [{ assistance }, { knowledgeOf }] = await Promise.all([
      import("../completion/assistance.js"),
      import("./knowing.js"),
    ]);
    editor.extend(assistance(() => knowledgeOf(workspace)));
  }

  /** Undo also serves the painter and the paused stage, which edit the text from outside the editor. */
  function onKey(event: KeyboardEvent): void {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector("dialog")) return;
    const isOnStage = byId("screen").contains(document.activeElement);
    const isEditing = isOnStage
      ? gamePane.player.isPaused
      : editor.hasFocus() || document.activeElement?.matches("#painter *, #tabs *, .cm-swatch");
    const key = event.key.toLowerCase();
    const history = key === "y" || (key === "z" && event.shiftKey) ? redo : key === "z" && undo;
    const act = key === "enter" ? (isOnStage ? editor : gamePane.display).focus : isEditing && history;
    if (!act) return;
    event.preventDefault();
    event.stopPropagation();
    act();
  }

  const running = (command: () => unknown) => (): boolean => Boolean(attempt(command));
  editor.extend([
    keymap.of([
      { key: "F12", run: running(goToDefinition) },
      { key: "F2", run: running(rename) },
      { key: "Shift-Alt-f", run: running(formatShown) },
    ]),
    EditorView.domEventHandlers({
      mousedown(event, view) {
        const offset = (event.ctrlKey || event.metaKey) && event.button === 0 ? view.posAtCoords(event) : null;
        return offset !== null && running(() => goToDefinition(offset))();
      },
    }),
    soundButtons((offset, button) => attempt(() => playSound(offset + 1, button))),
  ]);
  wireButtons({
    undo,
    redo,
    "play-sound": () => playSound(editor.cursor()),
    definition: () => goToDefinition(),
    rename,
    format: formatShown,
  });
  addEventListener("keydown", onKey, { capture: true });
  // On its way to the editor a pointer passes over it, and a key gives it the focus.
  const approach = new AbortController();
  for (const type of ["pointerover", "focusin"])
    byId("editor").addEventListener(type, () => approach.abort(), { signal: approach.signal });
  approach.signal.addEventListener("abort", () => attempt(addAssistance));
}
