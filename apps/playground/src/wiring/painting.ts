import { EditorView } from "@codemirror/view";
import { isNearRows } from "../editor/near-rows.js";
import { byId } from "../page/dom.js";
import { attempt } from "../page/notices.js";
import type { Painter } from "../painting/painter.js";
import type { Workspace } from "./workspace.js";

/** Opens the painter while the cursor is among rows. It is fetched when that first happens. */
export function wirePainter(workspace: Workspace): void {
  const { editorPane } = workspace;
  let tools: Promise<{ painter: Painter; follow(): void }> | undefined;
  let [isPressed, isDue] = [false, false];

  async function fetchTools(): NonNullable<typeof tools> {
    const [{ Painter }, { tagsIn }] = await Promise.all([import("../painting/painter.js"), import("./knowing.js")]);
    const follow = (): void => painter.follow(tagsIn(workspace), editorPane.shown, editorPane.editor.cursor());
    const painter: Painter = new Painter((edits, of) => {
      try {
        editorPane.apply(edits, of);
      } finally {
        follow();
      }
    });
    return { painter, follow };
  }

  async function update(): Promise<void> {
    // The panel would move the text under a button that is down, which would select some.
    if (isPressed) return;
    isDue = false;
    const isNear =
      typeof editorPane.project.files.get(editorPane.shown) === "string" && isNearRows(editorPane.editor.state());
    if (isNear) tools ??= fetchTools();
    const { painter, follow } = (await tools) ?? {};
    const wasHidden = byId("painter").hidden;
    if (isNear) follow?.();
    else painter?.hide();
    if (!wasHidden || byId("painter").hidden) return;
    editorPane.editor.showCursor();
    if (editorPane.editor.hasFocus()) byId("painter").scrollIntoView({ block: "nearest" });
  }

  function schedule(): void {
    if (!isDue) requestAnimationFrame(() => attempt(update));
    isDue = true;
  }

  function release(): void {
    isPressed = false;
    if (isDue) requestAnimationFrame(() => attempt(update));
  }

  editorPane.changes.addEventListener("change", schedule);
  editorPane.editor.extend([
    EditorView.updateListener.of(({ selectionSet }) => selectionSet && schedule()),
    EditorView.domEventObservers({
      pointerdown({ button }) {
        isPressed = button === 0;
      },
    }),
  ]);
  for (const type of ["pointerup", "pointercancel", "contextmenu"]) addEventListener(type, release, { capture: true });
}
