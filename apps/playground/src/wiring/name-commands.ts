// Going to what a name stands for, and renaming it.

import { Refusal } from "../errors/refusal.js";
import { fileMentionsOf } from "../names/files.js";
import { editsToRename, mentionsAt } from "../names/rename.js";
import { ask } from "../page/dialogs.js";
import { tell, warn } from "../page/notices.js";
import { counted } from "../page/wording.js";
import { isGameRoot, rootTagOf } from "../project/project.js";
import { everyTagsOf, type Tags } from "../text/tags.js";
import { tagsIn } from "./knowing.js";
import type { Workspace } from "./workspace.js";

const noName = (): Refusal =>
  new Refusal("Put the cursor on a name that this game gives, such as an object's or a variable's.");

const isOtherGame = ({ shown, project }: Tags): boolean => isGameRoot(rootTagOf(String(project.files.get(shown))));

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
    const edits = editsToRename(tags, mentions, name);
    return () => {
      editorPane.apply(edits, tags.project);
      editorPane.editor.focus();
      const sharer = everyTagsOf(tags).find(
        (other) => other !== tags && other.all.some(({ file }) => files.includes(file)) && isOtherGame(other),
      );
      if (sharer && edits.length > 0) warn(`${sharer.shown} shares a file with this game, and still has the old name.`);
      else if (files.length > 1 && edits.length > 0) tell(`It is renamed in ${counted(files.length, "file")}.`);
    };
  }
  const places = new Set(mentions.map(({ file, from }) => `${from} ${file}`)).size;
  const where = counted(places, "place") + (files.length > 1 ? ` of ${files.length} files` : "");
  ask({
    title: `Rename the ${first.kind} ${first.text}`,
    label: `Its new name, in ${where}`,
    value: first.text,
    action: "Rename",
    accept,
  });
}
