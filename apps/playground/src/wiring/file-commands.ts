import { Refusal } from "../errors/refusal.js";
import { checkSize, givenFile } from "../intake/given.js";
import { canStartAt } from "../intake/main-file.js";
import { contentOf } from "../intake/take-in.js";
import { decode } from "../loading/loader.js";
import { wireButtons } from "../page/commands.js";
import { ask } from "../page/dialogs.js";
import { byId, setText } from "../page/dom.js";
import { chooseFiles } from "../page/file-chooser.js";
import { attempt, tell } from "../page/notices.js";
import { baseName, folderOf, join, relative } from "../project/paths.js";
import { type Content, type Project, withFiles, withoutFile } from "../project/project.js";
import { MOST_FILES } from "../project/stored.js";
import type { Workspace } from "./workspace.js";

/** The path in a project of what someone typed, which is seen from the main file's folder. */
function newPathIn({ main, files }: Project, typed: string, own?: string): string {
  const path = join(folderOf(main), typed.normalize());
  if (/[<>:"'|?*\p{Cc}]/u.test(typed)) throw new Refusal(`A file's name cannot hold any of < > : " ' | ? *`);
  if (/^\.\.(?:\/|$)|^$/.test(path)) throw new Refusal("A file must stay inside the project's folder.");
  // Many disks would not tell the two apart, and none has a file and a folder of one name.
  const clashes = (each: string): boolean =>
    `${each}/`.toLowerCase().startsWith(`${path}/`.toLowerCase()) || path.startsWith(`${each}/`);
  const clash = [...files.keys()].find((each) => each !== own && clashes(each));
  if (clash !== undefined) throw new Refusal(`There is already ${clash}.`);
  return path;
}

const endingOf = (path: string): string => /\.[^./]*$/.exec(path)?.[0].toLowerCase() ?? "";

/** Making, renaming, replacing and removing the open project's files. */
export function wireFileCommands(workspace: Workspace): void {
  const { editorPane } = workspace;

  function offerUndo(news: string, path: string, content: Content): void {
    tell(news, {
      label: "Undo",
      take: () => editorPane.change(withFiles(editorPane.project, [[path, content]]), path),
    });
  }

  function addFile(typed: string): () => void {
    const path = newPathIn(editorPane.project, typed);
    const root = path.endsWith(".xml") ? "part" : /\.(world|puppet|gib)$/.exec(path)?.[1];
    if (!root) throw new Refusal("Give the file a name that ends in .xml, .world, .puppet or .gib.");
    if (editorPane.project.files.size >= MOST_FILES) throw new Refusal(`A game may have at most ${MOST_FILES} files.`);
    return () => {
      editorPane.change(withFiles(editorPane.project, [[path, `<${root}>\n  \n</${root}>\n`]]), path);
      editorPane.editor.goTo(root.length + "<>\n  ".length);
      editorPane.editor.focus();
    };
  }

  async function moveFile(typed: string): Promise<() => void> {
    const from = editorPane.shown;
    const to = newPathIn(editorPane.project, typed, from);
    if (endingOf(to) !== endingOf(from))
      throw new Refusal(`Keep the ending ${endingOf(from)}, which tells what the file is.`);
    const [{ editsToMove }, { tagsIn }] = await Promise.all([import("../names/files.js"), import("./knowing.js")]);
    const tags = tagsIn(workspace);
    const edits = editsToMove(tags, from, to);
    const isNamedElsewhere = workspace.wanted.includes(from) && from !== tags.project.main && edits.length === 0;
    return () => {
      if (to === from) return;
      editorPane.apply(edits, tags.project, { from, to });
      const news = isNamedElsewhere ? "Another tool's file names it, and does not follow." : "";
      tell(`It is now ${to}. ${news}`.trim());
    };
  }

  async function replaceFile([file]: File[]): Promise<void> {
    if (!file) return;
    const { shown } = editorPane;
    const checkSame = workspace.guard();
    checkSize([file]);
    const content = await contentOf({ ...givenFile(file), path: shown }, decode);
    checkSame();
    const old = editorPane.project.files.get(shown) ?? "";
    editorPane.change(withFiles(editorPane.project, [[shown, content]]), shown);
    offerUndo(`${shown} is replaced.`, shown, old);
  }

  function removeFile(): void {
    const { project, shown } = editorPane;
    editorPane.change(withoutFile(project, shown));
    offerUndo(`${shown} is removed.`, shown, project.files.get(shown) ?? "");
  }

  wireButtons({
    "new-file": () =>
      ask({ title: "A new file", label: "Its name, such as art.xml or arm.puppet", action: "Add", accept: addFile }),
    "move-file": () =>
      ask({
        title: `Rename or move ${baseName(editorPane.shown)}`,
        label: "Its path. The XML that names it will follow",
        value: relative(folderOf(editorPane.project.main), editorPane.shown),
        action: "Rename",
        accept: moveFile,
      }),
    "replace-file": () => chooseFiles({ isSingle: true }, (files) => attempt(() => replaceFile(files))),
    "remove-file": removeFile,
    "start-here": () => {
      workspace.gamePane.clear();
      editorPane.change({ ...editorPane.project, main: editorPane.shown });
    },
  });
  byId("file-menu").addEventListener("beforetoggle", () => {
    const { project, shown } = editorPane;
    setText(byId("file-name"), shown);
    byId("remove-file").hidden = shown === project.main;
    byId("start-here").hidden = shown === project.main || !canStartAt(shown, project.files.get(shown));
  });
}
