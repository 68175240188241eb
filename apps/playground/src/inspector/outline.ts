// The built tree as the inspector shows it: with each member's objects, and each joint's path.

import type { ObjectDefinition, TreeNode } from "@tagcade/loader";
import { indexPaths, type Part } from "@tagcade/model";
import type { Picked } from "../display/pick.js";
import type { Built } from "../loading/build.js";
import { groupBy } from "../text/group-by.js";
import { fieldOf, keyOf } from "./nodes.js";

/** A row of the outline. Rows are made as they are opened, since includes and maps can stand for millions. */
export interface Entry {
  /** The indexes of the rows that lead to it, joined by slashes. It finds the same row after most edits. */
  readonly id: string;
  /** The nodes from the root down to its own. */
  readonly chain: readonly TreeNode[];
  readonly node: TreeNode;
  /** What its `<object>` or `<member>` became or, for a row that stands for one of several, that one. */
  readonly objects: readonly ObjectDefinition[];
  readonly isOneOfSeveral: boolean;
  /** In a world, its index among the parts or, if it is not one, that of the nearest above it. */
  readonly part: number;
  /** Whether it is that part itself. */
  readonly isPart: boolean;
}

export interface Outline {
  readonly root: Entry;
  sizeOf(entry: Entry): number;
  childAt(entry: Entry, index: number): Entry | undefined;
  byId(id: string): Entry | undefined;
  /** The row of an object, of the group that holds a saved map, or of a joint by its path. */
  byName(name: string): Entry | undefined;
  /** The row of what an item of a scene shows. */
  byItem(item: Picked): Entry | undefined;
  /** The objects at or under a row. */
  namesUnder(entry: Entry): Set<string>;
  /** Tells the items of a scene that show what is at or under a row. */
  itemsUnder(entry: Entry): (item: Picked) => boolean;
  /** The names that no row has as its own: those of objects, and the paths of parts. */
  names(): Iterable<string>;
  partOf(entry: Entry): Part | undefined;
  /** Empty for a part with no name, whose path would be another's. */
  pathOf(entry: Entry): string;
}

const LABELS = ["name", "description", "notes"];

/** Labels stand in their owner's row, and so does a value's `<random>`. */
export const shownChildren = ({ children }: TreeNode): TreeNode[] =>
  children.filter(({ tag }) => !LABELS.includes(tag) && tag !== "random");

/** What the short form implies, such as a wrapper or a `<show>`, may have the place of one of these. */
const makesObjects = ({ tag }: TreeNode): boolean => tag === "object" || tag === "member";

const isFloor = ({ tag }: TreeNode): boolean => tag === "floor";

const isImported = (part: Part): boolean => "rotation" in part;

export function createOutline({ definition, tree }: Pick<Built, "definition" | "tree">): Outline {
  const objects = definition.kind === "game" ? definition.objects.filter(({ isPlaceholder }) => !isPlaceholder) : [];
  const maps = definition.kind === "game" ? (definition.maps ?? []) : [];
  const parts = definition.kind === "world" ? definition.parts : [];
  const paths = indexPaths(parts);
  const became = groupBy(objects, ({ source }) => keyOf(source));
  const partAt = new Map<string, number>();
  /** The joints of an imported puppet are no nodes. These are those right under each part. */
  const imported = new Map<number, number[]>();
  for (const [index, part] of parts.entries()) {
    if (!isImported(part)) partAt.set(`${part.parent} ${keyOf(part.source)}`, index);
    else if (!imported.get(part.parent)?.push(index)) imported.set(part.parent, [index]);
  }
  const importedUnder = ({ part, isPart }: Entry): number[] => (isPart && imported.get(part)) || [];
  const objectsOf = (node: TreeNode): ObjectDefinition[] =>
    (makesObjects(node) && became.get(keyOf(node.source))) || [];
  // A puppet or a gib that is loaded alone stands in a world, or a joint, that is no node.
  const top = tree.type === "puppet" || tree.type === "gib" ? 1 : 0;
  const root: Entry = {
    id: "",
    chain: [tree],
    node: tree,
    objects: [],
    isOneOfSeveral: false,
    part: top,
    isPart: true,
  };

  function childAt(entry: Entry, index: number): Entry | undefined {
    if (entry.isOneOfSeveral) return undefined;
    const id = `${entry.id}/${index}`;
    const children = shownChildren(entry.node);
    const node = children[index];
    if (node) {
      const own = partAt.get(`${entry.part} ${keyOf(node.source)}`);
      const place = { part: own ?? entry.part, isPart: own !== undefined };
      return { id, chain: [...entry.chain, node], node, objects: objectsOf(node), isOneOfSeveral: false, ...place };
    }
    const part = importedUnder(entry)[index - children.length] ?? -1;
    if (parts[part]) {
      const { name, source } = parts[part];
      const joint = { tag: "joint", type: "joint", value: { name }, children: [], source } as TreeNode;
      return { ...entry, id, chain: [...entry.chain, joint], node: joint, part };
    }
    const object = entry.objects.length > 1 ? entry.objects[index - children.length] : undefined;
    return object && { ...entry, id, objects: [object], isOneOfSeveral: true };
  }

  /** The row of the node at a place, somewhere under a row. */
  const descend = (from: Entry, key: string, fits = (_: TreeNode): boolean => true): Entry | undefined =>
    firstUnder(from, (node) => fits(node) && keyOf(node.source) === key);

  function firstUnder(from: Entry, isWanted: (node: TreeNode) => boolean): Entry | undefined {
    const route = routeTo(from.node, isWanted, new Set());
    return route?.reduce<Entry | undefined>((entry, index) => entry && childAt(entry, index), from);
  }

  function entryOfPart(index: number): Entry | undefined {
    const part = parts[index];
    if (!part || index <= top) return part && root;
    const above = entryOfPart(part.parent);
    if (above && isImported(part))
      return childAt(above, shownChildren(above.node).length + importedUnder(above).indexOf(index));
    return above && (descend(above, keyOf(part.source)) ?? above);
  }

  const outline: Outline = {
    root,
    childAt,
    sizeOf(entry) {
      const { length } = entry.objects;
      if (entry.isOneOfSeveral) return 0;
      return shownChildren(entry.node).length + importedUnder(entry).length + (length > 1 ? length : 0);
    },
    byId: (id) =>
      id
        .split("/")
        .slice(1)
        .reduce<Entry | undefined>((entry, index) => entry && childAt(entry, Number(index)), root),
    byName(name) {
      const object = objects.find((each) => each.name === name);
      if (maps.some((map) => map.name === name))
        return firstUnder(root, (node) => node.tag === "group" && fieldOf(node, "name") === name);
      if (!object) return entryOfPart(parts.findIndex((_, index) => paths.of(index) === name));
      const entry = descend(root, keyOf(object.source), makesObjects);
      if (!entry || entry.objects.length === 1) return entry;
      return childAt(entry, shownChildren(entry.node).length + entry.objects.indexOf(object));
    },
    byItem({ name, part }) {
      if (part === undefined || definition.kind === "game") return outline.byName(name);
      const entry = entryOfPart(part);
      // All that is drawn of a world itself is its floor.
      const floor = entry && parts[part]?.kind === "world" ? shownChildren(entry.node).findIndex(isFloor) : -1;
      return entry && floor >= 0 ? childAt(entry, floor) : entry;
    },
    namesUnder({ node, objects: own }) {
      const group = node.tag === "group" ? fieldOf(node, "name") : undefined;
      const under = group === undefined ? own : objects.filter(({ groups }) => groups.includes(group));
      return new Set(under.map(({ name }) => name));
    },
    itemsUnder(entry) {
      const names = outline.namesUnder(entry);
      if (definition.kind === "game") return ({ name }) => names.has(name);
      const { part: first, chain } = entry;
      if (chain.some(isFloor)) return ({ part }) => part === first;
      // Parts are in file order, so those under one follow it.
      const end = first === 0 ? 0 : parts.findIndex(({ parent }, at) => at > first && parent < first);
      return ({ part = -1 }) => part >= first && (end < 0 || part < end);
    },
    *names() {
      for (const { name } of objects) yield name;
      for (const [index, { name }] of parts.entries()) if (name !== undefined) yield paths.of(index);
    },
    partOf: ({ part }) => parts[part],
    pathOf: ({ part }) => (parts[part]?.name === undefined ? "" : paths.of(part)),
  };
  return outline;
}

function routeTo(node: TreeNode, isWanted: (node: TreeNode) => boolean, seen: Set<TreeNode>): number[] | undefined {
  const children = shownChildren(node);
  const direct = children.findIndex(isWanted);
  if (direct >= 0) return [direct];
  for (const [index, child] of children.entries()) {
    if (child.children.length === 0 || seen.has(child)) continue;
    const route = routeTo(child, isWanted, seen.add(child));
    if (route) return [index, ...route];
  }
  return undefined;
}
