import { download, downloadPage, downloadZip } from "../keeping/downloads.js";
import { packLink } from "../keeping/link.js";
import { byId, setText } from "../page/dom.js";
import { attempt } from "../page/notices.js";
import { replayOf } from "../play/replays.js";
import { baseName, stemOf } from "../project/project.js";
import { Refusal } from "../refusal.js";
import type { Workspace } from "./workspace.js";

/** The share link, and the downloads. */
export function wireShareCommands(workspace: Workspace): void {
  const { desk, theatre } = workspace;
  const menu = byId("downloads");

  async function share(): Promise<void> {
    const link = new URL(`#game=${await packLink(desk.project)}`, location.href).href;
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
    const { build } = theatre.player;
    if (build?.project !== desk.project) throw new Refusal("The game has errors. Mend them, and then export it.");
    await downloadPage(build);
  }

  function saveReplay(): void {
    const { build, timeline } = theatre.player;
    if (!build || !timeline) throw new Refusal("No game is playing, so there is no replay.");
    download(`${stemOf(build.project)}.replay.json`, `${JSON.stringify(replayOf(build, timeline.take()))}\n`);
  }

  const commands: Record<string, () => unknown> = {
    share,
    "download-file": () => download(desk.shown, desk.project.files.get(desk.shown) ?? ""),
    "download-zip": () => downloadZip(desk.project),
    "download-page": exportPage,
    "save-replay": saveReplay,
  };
  for (const [id, command] of Object.entries(commands)) byId(id).addEventListener("click", () => attempt(command));
  menu.addEventListener("click", () => menu.hidePopover());
  menu.addEventListener("beforetoggle", () => {
    setText(byId("download-name"), baseName(desk.shown));
    byId("download-zip").hidden = desk.project.files.size < 2;
  });
}
