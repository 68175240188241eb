import { indexPaths, type Part, type TreeNode } from "@tagcade/model";
import type { Origin, OriginsOf } from "../groups/origin.js";
import { child, IMPORTED } from "../tree/nodes.js";

export interface WorldOrigins {
  readonly originsOf: OriginsOf;
  readonly originsOfPart: (part: number) => Origin[];
}

const ofType = (node: TreeNode | undefined, type: string): TreeNode[] =>
  node?.children.filter((each) => each.type === type) ?? [];

/** The children of `holder` that have these tags. */
const fieldsIn = (
  holder: TreeNode | undefined,
  tags: readonly string[],
  giver: TreeNode,
  ...path: string[]
): Origin[] =>
  tags.flatMap((tag) => {
    const node = child(holder, tag);
    return node ? { path: [...path, tag], node, giver } : [];
  });

function givenToGib(gib: TreeNode): Origin[] {
  const ports = (type: string, pathOf: (index: number) => string[]): Origin[] =>
    ofType(gib, type).flatMap((port, index) => {
      const node = child(port, "position");
      return node ? { path: ["gib", ...pathOf(index)], node, giver: gib } : [];
    });
  return [
    // One with another type is only a property.
    ...fieldsIn(gib, ["mesh"], gib, "gib").filter(({ node }) => node.type === "reference"),
    ...fieldsIn(gib, ["texture", "thickness"], gib, "gib"),
    ...fieldsIn(gib, ["color"], gib, "gib").filter(({ node }) => node.type === "color"),
    ...ports("gib-input", () => ["input"]),
    ...ports("gib-output", (index) => ["outputs", String(index)]),
  ];
}

/** The output of the gib above at which a part attaches. */
function attachment(above: TreeNode | undefined, { name }: Part): Origin[] {
  const [giver] = ofType(above, "gib");
  const ports = ofType(giver, "gib-output");
  const port = ports.length > 1 ? ports.find((each) => child(each, "name")?.value === name) : ports[0];
  const node = child(port, "position");
  return giver && node ? [{ path: ["attachment"], node, giver }] : [];
}

/** Finds a part's node only when it is asked for, so it keeps nothing but the tree. `root` is the node of the first part. */
export function createOrigins(root: TreeNode, parts: readonly Part[]): WorldOrigins {
  /** The nodes from the root down to a part's. An imported joint has none, so they end at its puppet's. */
  function chainTo(index: number): TreeNode[] {
    const line: Part[] = [];
    for (let part = parts[index]; part && part.parent >= 0; part = parts[part.parent]) line.push(part);
    const chain = [root];
    for (const { kind, source } of line.reverse()) {
      const node = ofType(chain.at(-1), kind).find((each) => each.source === source);
      if (node) chain.push(node);
    }
    return chain;
  }

  function originsOfPart(index: number): Origin[] {
    const part = parts[index];
    if (!part || part.kind === "behaviour") return [];
    const [own = root, above] = chainTo(index).reverse();
    const [file] = part.kind === "joint" ? ofType(own, IMPORTED) : [];
    if (file)
      return ["position", "orientation", ...(part.size ? ["size"] : [])].map((field) => ({
        path: [field],
        node: file,
        giver: own,
      }));
    const floors = part.kind === "world" ? ofType(own, "plane").filter(({ tag }) => tag === "floor") : [];
    return [
      ...fieldsIn(own, ["position", "orientation"], own),
      ...ofType(own, "puppet-scale").map((node) => ({ path: ["size"], node, giver: own })),
      ...attachment(above, part),
      ...fieldsIn(ofType(own, "limits")[0], ["min", "max"], own, "limits"),
      ...ofType(own, "gib").flatMap(givenToGib),
      ...floors.flatMap((floor) => fieldsIn(floor, ["p1", "p2", "material", "color"], floor, "floor")),
    ];
  }

  function originsOf(path: string): Origin[] {
    const [only = -1, another] = path === "" ? [0] : indexPaths(parts).find(path);
    return another === undefined ? originsOfPart(only) : [];
  }
  return { originsOf, originsOfPart };
}
