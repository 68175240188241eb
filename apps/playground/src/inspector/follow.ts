// Finds a row again after an edit.

import type { TreeNode } from "@tagcade/loader";
import { followEdit, offsetOf, placeOf } from "../text/places.js";
import { fieldOf } from "./nodes.js";
import { type Entry, type Outline, shownChildren } from "./outline.js";

export interface Version {
  readonly outline: Outline;
  readonly sources: ReadonlyMap<string, string>;
}

/** Gives a function from a row's id in one build to its row in the next. A row that is gone has none. */
export function followRows(before: Version, after: Version): (id: string) => Entry | undefined {
  const known = new Map<string, [Entry, Entry | undefined]>([["", [before.outline.root, after.outline.root]]]);

  /** Its namesake, or what is now at its place, or, if as many are like it as were, the one at its turn among them. */
  function twinOf(
    node: TreeNode,
    siblings: readonly TreeNode[],
    candidates: readonly TreeNode[],
  ): TreeNode | undefined {
    const isAlike = ({ tag }: TreeNode): boolean => tag === node.tag;
    const [were, are] = [siblings.filter(isAlike), candidates.filter(isAlike)];
    const name = fieldOf(node, "name");
    const namesakes = name === undefined ? [] : are.filter((each) => fieldOf(each, "name") === name);
    if (namesakes.length === 1) return namesakes[0];
    if (were.length === are.length) return are[were.indexOf(node)];
    const { file } = node.source;
    const [old = "", text = ""] = [before.sources.get(file), after.sources.get(file)];
    const { line, column } = placeOf(text, followEdit(old, text, offsetOf(old, node.source)));
    const found = are.find(({ source }) => source.file === file && source.line === line && source.column === column);
    // What has moved up into the place of one that was deleted is not it.
    const isAnother = (other: TreeNode): boolean =>
      name !== undefined && fieldOf(other, "name") === fieldOf(found, "name");
    return were.some(isAnother) ? undefined : found;
  }

  function pairOf(id: string): [Entry, Entry | undefined] | undefined {
    if (known.has(id)) return known.get(id);
    const cut = id.lastIndexOf("/");
    const [oldParent, parent] = pairOf(id.slice(0, cut)) ?? [];
    const index = Number(id.slice(cut + 1));
    const old = oldParent && before.outline.childAt(oldParent, index);
    if (!old) return undefined;
    const [siblings, candidates] = [shownChildren(oldParent.node), parent ? shownChildren(parent.node) : []];
    const twin = siblings[index] && twinOf(old.node, siblings, candidates);
    // Past the nodes come an imported puppet's joints, or a member's objects. A tile's name lasts, and a count's numbers shift.
    const namesake = parent?.objects.findIndex(({ name }) => name === old.objects[0]?.name) ?? -1;
    const isOnTile = /\.\d+\.\d+$/.test(old.objects[0]?.name ?? "");
    const past = candidates.length + (isOnTile && namesake >= 0 ? namesake : index - siblings.length);
    const at = siblings[index] ? candidates.indexOf(twin as TreeNode) : past;
    known.set(id, [old, parent && at >= 0 ? after.outline.childAt(parent, at) : undefined]);
    return known.get(id);
  }

  return (id) => pairOf(id)?.[1];
}
