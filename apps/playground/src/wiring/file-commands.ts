import { Refusal } from "../errors/refusal.js";
import { byId } from "../page/dom.js";
import { watchForFiles } from "../page/file-drop.js";
import { attempt, tell, warn } from "../page/notices.js";
import { readReplay } from "../play/replays.js";
import { checkSize, isCode, isReplay, takeIn } from "../project/intake.js";
import { withFiles, withoutFile } from "../project/project.js";
import type { Workspace } from "./workspace.js";

/** Opening, dropping, adding and removing files. */
export function wireFileCommands(workspace: Workspace): void {
  const { editorPane, gamePane } = workspace;

  async function openFiles(given: File[]): Promise<void> {
    checkSize(given);
    const areReplays = await Promise.all(given.map((file) => isReplay(file, workspace.wanted)));
    const replay = given.find((_, at) => areReplays[at]);
    const files = given.filter((file, at) => !isCode(file) && !areReplays[at]);
    if (files.length > 0) {
      const { project, isNew, shown } = await takeIn(files, editorPane.project, workspace.wanted);
      if (isNew) await workspace.adopt(project);
      else editorPane.change(project, shown);
    }
    await workspace.settle();
    const code = given.find(isCode);
    if (code) warn(`"${code.name}" was left out. The playground runs no code from a file, so it takes no plug-ins.`);
    if (replay) await openReplay(replay);
  }

  async function openReplay(file: File): Promise<void> {
    const { build } = gamePane.player;
    if (!build) throw new Refusal("A replay needs a game that loads. Mend its errors first.");
    const { run, isOfBuild } = await readReplay(file, build);
    const offer = { label: "Play its keys anyway", take: () => gamePane.replay(run) };
    if (isOfBuild) gamePane.replay(run);
    else warn(`"${file.name}" was recorded on another game, or on this one before an edit.`, offer);
  }

  function addFile(): void {
    const name = byId<HTMLInputElement>("new-name");
    const path = name.value
      .trim()
      .replaceAll("\\", "/")
      .replace(/^(?:\.?\/)+/, "");
    const root = path.endsWith(".xml") ? "part" : /\.(world|puppet|gib)$/.exec(path)?.[1];
    if (!root) throw new Refusal("Give the file a name that ends in .xml, .world, .puppet or .gib.");
    editorPane.change(
      withFiles(editorPane.project, [[path, editorPane.project.files.get(path) ?? `<${root}>\n  \n</${root}>\n`]]),
      path,
    );
    name.value = "";
    byId("new-file").hidePopover();
    editorPane.editor.focus();
  }

  function removeFile(): void {
    const { project, shown } = editorPane;
    const content = project.files.get(shown) ?? "";
    editorPane.change(withoutFile(project, shown), project.main);
    editorPane.editor.focus();
    tell(`${shown} is removed.`, {
      label: "Undo",
      take: () => editorPane.change(withFiles(editorPane.project, [[shown, content]]), shown),
    });
  }

  watchForFiles((files) => attempt(() => openFiles(files)));
  byId("remove-file").addEventListener("click", removeFile);
  byId("new-file").addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(addFile);
  });
}
