import { Refusal } from "../errors/refusal.js";
import { wireButtons } from "../page/commands.js";
import { ask } from "../page/dialogs.js";
import { byId } from "../page/dom.js";
import { attempt } from "../page/notices.js";
import { tourPlace } from "../welcome/tour-place.js";
import type { Workspace } from "./workspace.js";

/** New projects, the gallery and the tour, and naming and deleting a draft. */
export function wireProjectCommands(workspace: Workspace): void {
  const { editorPane, gamePane, drafts } = workspace;
  const picker = byId<HTMLSelectElement>("picker");

  function visit(address: string): void {
    location.hash = address;
    gamePane.invite();
  }

  function checkName(name: string, own?: string): void {
    if (name === "") throw new Refusal("Give it a name.");
    if (drafts.list().some((draft) => draft.name === name && draft.id !== own))
      throw new Refusal(`You already have a draft called "${name}".`);
  }

  async function startNew(): Promise<void> {
    const { askForStarter } = await import("../welcome/starters.js");
    const taken = drafts.list().map(({ name }) => name);
    askForStarter(taken, checkName, (project) => attempt(() => workspace.adopt(project).then(editorPane.editor.focus)));
  }

  const startTour = async (): Promise<void> => (await import("./touring.js")).startTour(workspace);
  const showGallery = async (): Promise<void> => (await import("../welcome/gallery.js")).showGallery(visit);

  picker.addEventListener("change", () => visit(picker.value));
  wireButtons({
    new: startNew,
    gallery: showGallery,
    tour: startTour,
    "welcome-gallery": showGallery,
    "welcome-tour": startTour,
    "close-welcome": () => Object.assign(byId("welcome"), { hidden: true }),
    "delete-draft": () => workspace.deleteDraft(),
    "rename-draft": () =>
      ask({
        title: "Rename this project",
        label: "Its name among your drafts",
        value: workspace.name,
        action: "Rename",
        accept(name) {
          checkName(name, workspace.draftId);
          return () => workspace.rename(name);
        },
      }),
  });

  byId("welcome").hidden = location.hash !== "" || drafts.list().length > 0;
  workspace.moves.addEventListener("move", () => {
    const place = tourPlace.read();
    if (location.hash !== "") byId("welcome").hidden = true;
    if (place && place.draft === workspace.draftId)
      attempt(async () => (await import("./touring.js")).showTour(workspace, place.step));
    else byId("guide").hidden = true;
  });
}
