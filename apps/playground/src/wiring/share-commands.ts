import { Refusal } from "../errors/refusal.js";
import { download, downloadPage, downloadZip } from "../keeping/downloads.js";
import { packLink } from "../keeping/link.js";
import { byId, setText } from "../page/dom.js";
import { attempt } from "../page/notices.js";
import { replayOf } from "../play/replays.js";
import { baseName, stemOf } from "../project/project.js";
import type { Workspace } from "./workspace.js";

/** The share link, and the downloads. */
export function wireShareCommands(workspace: Workspace): void {
  const { editorPane, gamePane } = workspace;
  const menu = byId("downloads");

  async function share(): Promise<void> {
    const link = new URL(`#game=${await packLink(editorPane.project)}`, location.href).href;
    const field = byId<HTMLInputElement>("link");
    field.value = link;
    byId("shared").showPopover();
    field.focus();
    field.setSelectionRange(0, link.length, "backward");
    field.scrollLeft = 0;
    // A page that is not served securely has no clipboard.
    const isCopied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    setText(byId("copied"), isCopied ? "The link is copied." : "Copy this link.");
  }

  async function exportPage(): Promise<void> {
    await workspace.settle();
    const { build } = gamePane.player;
    if (build?.project !== editorPane.project) throw new Refusal("The game has errors. Mend them, and then export it.");
    await downloadPage(build, gamePane.isInDepth());
  }

  function saveReplay(): void {
    const { build, timeline } = gamePane.player;
    if (!build || !timeline) throw new Refusal("No game is playing, so there is no replay.");
    download(`${stemOf(build.project)}.replay.json`, `${JSON.stringify(replayOf(build, timeline.run()))}\n`);
  }

  const commands: Record<string, () => unknown> = {
    share,
    "download-file": () => download(editorPane.shown, editorPane.project.files.get(editorPane.shown) ?? ""),
    "download-zip": () => downloadZip(editorPane.project),
    "download-page": exportPage,
    "save-replay": saveReplay,
  };
  for (const [id, command] of Object.entries(commands)) byId(id).addEventListener("click", () => attempt(command));
  menu.addEventListener("click", () => menu.hidePopover());
  menu.addEventListener("beforetoggle", () => {
    setText(byId("download-name"), baseName(editorPane.shown));
    byId("download-zip").hidden = editorPane.project.files.size < 2;
  });
}
