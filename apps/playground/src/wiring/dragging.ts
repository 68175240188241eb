import { followDrag } from "../display/drag.js";
import { Refusal } from "../errors/refusal.js";
import type { Move } from "../moving/move.js";
import { attempt } from "../page/notices.js";
import type { Workspace } from "./workspace.js";

async function moveFor(workspace: Workspace, name: string): Promise<Move | undefined> {
  const { editorPane, gamePane } = workspace;
  const [{ moveOf }, { tagsOf }] = await Promise.all([
    import("../moving/move.js"),
    import("../text/tags.js"),
    workspace.settle(),
  ]);
  const { build, timeline } = gamePane.player;
  const object = timeline?.game?.definition.objects.find((each) => each.name === name);
  if (!build || !timeline?.game) return undefined;
  if (!object) throw new Refusal(`"${name}" is a map from Tiled. Change it there, and drop it here again.`);
  if (build.project !== editorPane.project)
    throw new Refusal("The game on show is older than the text. Mend the errors first.");
  const { project, plugins } = build;
  return moveOf(object, await build.originsOf(name), timeline.game, tagsOf(project, project.main, plugins), build.tree);
}

/** Follows an object that was pressed on the paused stage, and writes down where it is dropped. */
export function dragObject(workspace: Workspace, name: string, event: PointerEvent): void {
  const { editorPane, gamePane } = workspace;
  const { display } = gamePane;
  let finding: Promise<Move | undefined> | undefined;
  let [across, down, isOver] = [0, 0, false];

  const stepsOf = ({ step: [width, height] }: Move): [number, number] => [
    width === 0 ? 0 : Math.round(across / width),
    height === 0 ? 0 : Math.round(down / height),
  ];

  function preview(move: Move | undefined): void {
    if (!move || isOver) return;
    const [x, y] = stepsOf(move);
    display.shift(name, x * move.step[0], y * move.step[1]);
  }

  async function drop(): Promise<void> {
    const move = await finding;
    const edits = move && stepsOf(move).some(Boolean) ? move.editsFor(stepsOf(move)) : [];
    if (!move || !edits[0]) return;
    editorPane.apply(edits, move.project);
    editorPane.goTo(edits[0].file, edits[0].from);
    await workspace.settle();
  }

  followDrag(event, {
    onMove(x, y) {
      [across, down] = [x * display.scale(), y * display.scale()];
      finding ??= moveFor(workspace, name);
      // A refusal is told at the drop.
      finding.then(preview, () => {});
    },
    async onEnd(isDropped) {
      isOver = true;
      if (isDropped) await attempt(drop);
      display.shift(name, 0, 0);
    },
  });
}
