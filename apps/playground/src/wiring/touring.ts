import { Refusal } from "../errors/refusal.js";
import { byId, setText } from "../page/dom.js";
import { attempt } from "../page/notices.js";
import { appending } from "../text/edits.js";
import { projectFrom } from "../welcome/starters.js";
import { hostOf, STEPS, TOUR_START } from "../welcome/tour.js";
import { tourPlace } from "../welcome/tour-place.js";
import { tagsIn } from "./knowing.js";
import type { Workspace } from "./workspace.js";

let update = (): void => {};
const onChange = (): void => (byId("guide").hidden ? undefined : update());

export async function startTour(workspace: Workspace): Promise<void> {
  await workspace.adopt(projectFrom(TOUR_START, "Tour"));
  showTour(workspace, 0);
  byId("source").scrollIntoView({ block: "nearest" });
}

/** Shows a step above the editor. Whether it is done is read from the text, so undoing it brings it back. */
export function showTour(workspace: Workspace, at: number): void {
  const { editorPane } = workspace;
  const step = STEPS[at];
  byId("guide").hidden = !step;
  tourPlace.write(step && { draft: workspace.draftId ?? "", step: at });
  if (!step) return;
  const { title, text, after, adds } = step;
  const isDone = (): boolean => !adds || tagsIn(workspace).all.some(adds.is);

  function add(): void {
    const host = hostOf(tagsIn(workspace), adds?.into);
    if (!adds || !host)
      throw new Refusal(
        `These lines go in ${adds?.into ? `the object "${adds.into}"` : "the <tagcade>"}, which is not there.`,
      );
    editorPane.apply([appending(host, adds.lines)], editorPane.project);
    const added = tagsIn(workspace).all.find(adds.is);
    if (added) editorPane.goTo(added.file, added.element.openTo);
  }

  update = () => {
    setText(byId("guide-title"), `${at + 1} of ${STEPS.length}: ${title}`);
    setText(byId("guide-text"), (isDone() && after) || text);
    setText(byId("guide-lines"), isDone() ? "" : `<!-- At the end of ${adds?.into ?? "the game"}: -->\n${adds?.lines}`);
    setText(byId("guide-next"), !isDone() ? "Add it for me" : STEPS[at + 1] ? "Next" : "Finish");
    byId("guide-back").hidden = at === 0;
  };
  byId("guide-next").onclick = () => attempt(() => (isDone() ? showTour(workspace, at + 1) : add()));
  byId("guide-back").onclick = () => showTour(workspace, at - 1);
  byId("guide-close").onclick = () => showTour(workspace, STEPS.length);
  editorPane.changes.addEventListener("change", onChange);
  update();
}
