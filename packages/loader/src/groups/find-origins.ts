import type { TreeNode } from "@tagcade/model";
import { child, childrenOf, nameOf } from "../tree/nodes.js";
import { SHAPES } from "../tree/shape-tags.js";
import { type Draft, giverOf } from "./draft.js";
import type { Expansion } from "./expand.js";
import type { Origin, OriginsOf } from "./origin.js";
import type { Shape } from "./shapes.js";

type Given = readonly [path: readonly string[], node: TreeNode | undefined, times?: number];

const AXES = ["x", "y"] as const;

/** Reads what inheritance left in the drafts, for one object at a time. */
export function createOrigins(objects: TreeNode, { drafts, names }: Pick<Expansion, "drafts" | "names">): OriginsOf {
  return (name) => {
    const draft = drafts[names.get(name)?.start ?? -1];
    if (draft?.name !== name) return [];
    const inTree = groupsInTree(objects, draft.traits.chain);
    return givenTo(draft).flatMap(([path, node, times]): Origin[] => {
      if (!node || times === 0) return [];
      if (node.tag === "map") return [{ path, node, giver: node, ...(times && { times }) }];
      const giver = inTree.get(node) ?? inTree.get(giverOf(node, draft.traits.chain)) ?? draft.node;
      return [{ path, node: inTree.get(node) ?? node, giver, ...(times && { times }) }];
    });
  };
}

/** A draft's groups are copies without their members. This gives the tree's own node for each. */
function groupsInTree(objects: TreeNode, chain: readonly TreeNode[]): Map<TreeNode | undefined, TreeNode> {
  const inTree = new Map<TreeNode | undefined, TreeNode>();
  let outer = objects;
  for (const copy of chain) {
    outer = childrenOf(outer, "group").find(({ source }) => source === copy.source) ?? copy;
    inTree.set(copy, outer);
  }
  return inTree;
}

/** The first saved map of the nearest group that has any. */
const savedMapOf = (chain: readonly TreeNode[]): TreeNode | undefined =>
  chain.map((group) => child(group, "map")).findLast((map) => child(map, "path"));

/** A variable that only later maps set is a copy, with the place of the tree's own. */
function inTreeOf(variable: TreeNode, holders: readonly TreeNode[]): TreeNode {
  const declared = holders.flatMap((holder) => childrenOf(child(holder, "variables"), "variable"));
  return declared.includes(variable)
    ? variable
    : (declared.find(({ source }) => source === variable.source) ?? variable);
}

function givenTo({ node: own, body, traits, looks, gap, across, down, cell, spot, onMaps }: Draft): Given[] {
  const grid = looks.first?.grid?.node;
  const map = spot && savedMapOf(traits.chain);
  const giverOfVariable = (name: string, node: TreeNode): TreeNode | undefined =>
    spot?.values?.has(name) ? map : onMaps ? inTreeOf(node, [own, ...traits.chain]) : node;
  return [
    ...AXES.flatMap((axis): Given[] => [
      [["position", axis], body[axis]],
      [["position", axis], child(gap, axis), axis === "x" ? across : down],
      [["position", axis], map, 1],
      [["position", axis], grid, (axis === "x" ? cell?.column : cell?.row) ?? 0],
    ]),
    ...AXES.map((axis): Given => [["velocity", axis], body[`v${axis}`]]),
    ...AXES.map((axis): Given => [["acceleration", axis], traits.acceleration?.[axis]]),
    ...(["heading", "drag", "facing", "hidden", "fixed"] as const).map((tag): Given => [[tag], traits[tag]]),
    [["class"], traits.classGiver],
    ...[...traits.variables].map(([name, node]): Given => [["variables", name], giverOfVariable(name, node)]),
    ...[...body.appearance.shapes].flatMap(([name, shape]) => givenToShape(["sprites", name], shape)),
    [["animation", "interval"], looks.animation?.interval],
    [["hitbox"], body.appearance.hitbox],
    ...[...(body.appearance.draw ?? [])].map(([tag, node]): Given => [["draw", tag], node]),
    [["collisions", "enabled"], traits.enabled],
    [["collisions", "type"], traits.type],
    [["collisions", "lockstep"], traits.block?.node],
    ...traits.rules.map((node, index): Given => [["rules", String(index)], node]),
    ...[...traits.actions].map(([name, node]): Given => [["actions", name], node]),
    ...traits.timers.map((node, index): Given => [["timers", String(index)], node]),
    ...(["inputs", "whens", "sequences"] as const).flatMap((key) =>
      traits[key].map((node, index): Given => [[key, String(index)], node]),
    ),
    ...traits.actors.map((node): Given => [["actors", nameOf(node) ?? ""], node]),
  ];
}

function givenToShape(sprite: readonly string[], shape: Shape | undefined): Given[] {
  if (!shape) return [];
  // Rows and lines are inherited as a whole, so the first stands for all.
  const [first] = shape.list;
  const fields = Object.entries({ ...shape.fields, ...(first && { [first.tag]: first }) });
  if (shape.node.tag !== "grid") return fields.map(([tag, node]) => [[...sprite, tag], node]);
  const layout = fields
    .filter(([tag]) => tag !== "padding" && !SHAPES.includes(tag))
    .map(([tag, node]): Given => [tag === "x" || tag === "y" ? [...sprite, "padding", tag] : [...sprite, tag], node]);
  return [...layout, ...givenToShape(sprite, shape.cell)];
}
