import { syntaxTree } from "@codemirror/language";
import type { EditorState } from "@codemirror/state";

const HOLDERS = ["bitmap", "sheet", "map"];
/** From a `<row>`, or an `<x>` of a `<gap>`. */
const LEVELS = 3;

/** A quick first test of whether the cursor is among rows that can be painted, by the tree that the editor has anyway. */
export function isNearRows(state: EditorState): boolean {
  const tags: string[] = [];
  for (
    let node = syntaxTree(state).resolveInner(state.selection.main.head);
    node.parent && tags.length < LEVELS;
    node = node.parent
  ) {
    const name = node.name === "Element" && node.firstChild?.getChild("TagName");
    if (name) tags.push(state.sliceDoc(name.from, name.to));
  }
  return tags.some((tag) => HOLDERS.includes(tag)) || ["part", "row part"].includes(tags.join(" "));
}
