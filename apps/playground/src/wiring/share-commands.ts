import { Refusal } from "../errors/refusal.js";
import { download, downloadPage, downloadZip } from "../keeping/downloads.js";
import { packLink } from "../keeping/link.js";
import { wireButtons } from "../page/commands.js";
import { byId, setText } from "../page/dom.js";
import { tell, warn } from "../page/notices.js";
import { errorsAmong } from "../page/problems.js";
import { counted } from "../page/wording.js";
import { replayOf } from "../play/replays.js";
import { baseName } from "../project/paths.js";
import { stemOf } from "../project/project.js";
import type { Workspace } from "./workspace.js";

/** As one word of a shell's command, whatever it holds. */
const quoted = (path: string): string => (/^\w[\w./-]*$/.test(path) ? path : `'./${path.replaceAll("'", "'\\''")}'`);

/** The share link, and the downloads. */
export function wireShareCommands(workspace: Workspace): void {
  const { editorPane, gamePane } = workspace;

  /** Empty if the project loads. */
  function errorsInWords(): string {
    const { findings } = editorPane;
    return findings?.hasFailed ? counted(errorsAmong(findings.diagnostics), "error") : "";
  }

  async function share(): Promise<void> {
    const [payload] = await Promise.all([packLink(workspace.project), workspace.settle()]);
    const link = new URL(`#game=${payload}`, location.href).href;
    const field = byId<HTMLInputElement>("link");
    const errors = errorsInWords();
    setText(byId("share-warning"), errors && `It has ${errors}, so whoever opens it will have no game to play.`);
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

  async function saveZip(): Promise<void> {
    await workspace.settle();
    const { main, plugins } = await downloadZip(editorPane.project, workspace.wanted);
    const command = ["tagcade play", quoted(main), ...plugins.map((path) => `--plugin ${quoted(path)}`)].join(" ");
    const errors = errorsInWords();
    if (errors) warn(`It is downloaded as it is, with ${errors}.`);
    else
      tell(`Once it is unpacked: ${command}`, { label: "Copy", take: () => navigator.clipboard?.writeText(command) });
  }

  async function exportPage(): Promise<void> {
    await workspace.settle();
    const { build } = gamePane.player;
    if (build?.project !== editorPane.project) throw new Refusal("The game has errors. Mend them, and then export it.");
    await downloadPage(build, gamePane.display.isInDepth());
  }

  function saveReplay(): void {
    const { build, timeline } = gamePane.player;
    if (!build || !timeline) throw new Refusal("No game is playing, so there is no replay.");
    download(`${stemOf(build.project)}.replay.json`, `${JSON.stringify(replayOf(build, timeline.run()))}\n`);
  }

  wireButtons({
    share,
    "download-file": () => download(editorPane.shown, editorPane.project.files.get(editorPane.shown) ?? ""),
    "download-zip": saveZip,
    "download-page": exportPage,
    "save-replay": saveReplay,
  });
  byId("downloads").addEventListener("beforetoggle", () => setText(byId("download-name"), baseName(editorPane.shown)));
}
