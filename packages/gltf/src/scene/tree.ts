import type { Vector3 } from "@tagcade/model";
import { type Entry, isSound } from "../file/entry.js";
import { flipAxes, flipMatrices } from "../geometry/axes.js";
import {
  compose,
  decompose,
  IDENTITY,
  type Matrix,
  multiply,
  type Placing,
  unitQuaternion,
} from "../geometry/matrices.js";

/** A node of the scene, on Tagcade's axes. */
export interface SceneNode extends Placing {
  readonly entry: Entry;
  /** Where it and its parent are in the tree. A root's parent is -1. */
  readonly index: number;
  readonly parent: number;
  readonly world: Matrix;
}

/** The scene's nodes by their entries. Each is followed by all that is under it. */
export type Tree = ReadonlyMap<Entry, SceneNode>;

function placingOf(node: Entry): Placing {
  if (node.has("matrix")) return decompose(flipMatrices(node.numbers("matrix", IDENTITY)));
  const vector = ([x, y, z]: readonly number[]): Vector3 => [x + 0, y + 0, z + 0];
  return {
    position: vector(flipAxes([...node.numbers("translation", [0, 0, 0])], 3)),
    rotation: unitQuaternion(flipAxes([...node.numbers("rotation", [0, 0, 0, 1])], 4)),
    size: vector(node.numbers("scale", [1, 1, 1])),
  };
}

/** Refuses a circle, and a child of two nodes, anywhere in the file. */
function checkFamilies(nodes: readonly Entry[]): void {
  const parents = new Map<Entry, Entry>();
  let shared: (() => never) | undefined;
  const children = nodes.map((node) => node.links("children", nodes));
  const waiting = nodes.map(() => 0);
  for (const node of nodes)
    for (const child of children[node.index]) {
      const other = parents.get(child);
      const both = other === node ? `${node.place} twice` : `both ${other?.place} and ${node.place}`;
      if (other) shared ??= () => child.fail(`is a child of ${both}`);
      parents.set(child, node);
      waiting[child.index]++;
    }
  // Peel off each node whose parents are all gone. What is left is in a circle, or under one.
  const peeled = nodes.filter(({ index }) => waiting[index] === 0);
  for (const node of peeled)
    for (const child of children[node.index]) if (--waiting[child.index] === 0) peeled.push(child);
  const left = nodes.filter(({ index }) => waiting[index] > 0);
  for (const node of left) for (const child of children[node.index]) parents.set(child, node);
  left
    .reduce<Entry | undefined>((node) => node && parents.get(node), left[0])
    ?.fail("is under itself: the nodes make a circle");
  shared?.();
}

/** The default scene, or else the first. */
export function readTree(root: Entry): Tree {
  const [nodes, scenes] = [root.list("nodes", "node"), root.list("scenes", "scene")];
  checkFamilies(nodes);
  const scene = root.has("scene") ? root.link("scene", scenes) : (scenes[0] ?? root.fail("has no scene"));
  const tree = new Map<Entry, SceneNode>();
  const stack = scene
    .links("nodes", nodes)
    .reverse()
    .map((entry): [Entry, SceneNode?] => [entry]);
  if (stack.length === 0) scene.fail("has no nodes");
  for (let next = stack.pop(); next; next = stack.pop()) {
    const [entry, parent] = next;
    if (tree.has(entry)) entry.fail(`is in ${scene.place} twice`);
    const placing = placingOf(entry);
    const world = multiply(parent?.world ?? IDENTITY, compose(placing));
    if (!world.every(isSound)) entry.fail("is too large or too far away to be placed");
    const node = { ...placing, entry, index: tree.size, parent: parent?.index ?? -1, world };
    tree.set(entry, node);
    for (const child of entry.links("children", nodes).reverse()) stack.push([child, node]);
  }
  return tree;
}
