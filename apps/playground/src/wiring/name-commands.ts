// Going to what a name stands for, and renaming it.

import { Refusal } from "../errors/refusal.js";
import { fileMentionsOf } from "../names/files.js";
import { editsToRename, mentionsAt } from "../names/rename.js";
import { ask } from "../page/dialogs.js";
import { tell } from "../page/notices.js";
import { counted } from "../page/wording.js";
import { withFiles } from "../project/project.js";
import { byFile } from "../text/edits.js";
import { tagsIn } from "./knowing.js";
import type { Workspace } from "./workspace.js";

const noName = (): Refusal =>
  new Refusal("Put the cursor on a name that this game gives, such as an object's or a variable's.");

/** Where several things have the name, it goes to each in turn. */
export function goToDefinition(workspace: Workspace, offset: number): void {
  const { editorPane } = workspace;
  const { shown } = editorPane;
  const tags = tagsIn(workspace);
  const isHere = ({ file, from, to }: { file: string; from: number; to: number }): boolean =>
    file === shown && from <= offset && offset <= to;
  const path = fileMentionsOf(tags).find(isHere);
  if (path) {
    editorPane.show(path.target);
    return;
  }
  const definitions = mentionsAt(tags, shown, offset).filter(({ isDefinition }) => isDefinition);
  const next = definitions[(definitions.findIndex(isHere) + 1) % definitions.length];
  if (!next) throw noName();
  editorPane.goTo(next.file, next.from);
  editorPane.editor.mark(next.tag.element.from);
  editorPane.editor.focus();
}

export function rename(workspace: Workspace, offset: number): void {
  const { editorPane } = workspace;
  const tags = tagsIn(workspace);
  const mentions = mentionsAt(tags, editorPane.shown, offset);
  const [first] = mentions;
  if (!first) throw noName();
  const files = [...new Set(mentions.map(({ file }) => file))];

  function accept(name: string): () => void {
    if (editorPane.project !== tags.project)
      throw new Refusal("The text has changed meanwhile. Close this, and try again.");
    const edits = editsToRename(tags, mentions, name);
    return () => {
      editorPane.apply(edits);
      editorPane.editor.focus();
      const after = editorPane.project;
      // Each file has a history of its own, so one key cannot undo them all.
      const take = (): void => {
        if (editorPane.project !== after) {
          tell("The text has changed since. Rename it back instead.");
          return;
        }
        editorPane.change(
          withFiles(
            after,
            [...tags.project.files].filter(([path]) => files.includes(path)),
          ),
        );
      };
      if (byFile(edits).size > 1) tell(`It is renamed in ${counted(files.length, "file")}.`, { label: "Undo", take });
    };
  }
  const where = counted(mentions.length, "place") + (files.length > 1 ? ` of ${files.length} files` : "");
  ask({
    title: `Rename the ${first.kind} ${first.text}`,
    label: `Its new name, in ${where}`,
    value: first.text,
    action: "Rename",
    accept,
  });
}
