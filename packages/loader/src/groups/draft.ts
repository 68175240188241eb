import type { OnMap, TreeNode } from "@tagcade/model";
import { quote } from "../diagnostics/wording.js";
import type { Body, Traits } from "./inherit.js";
import type { Look, Looks } from "./looks.js";

/** An object once its groups are expanded, with its values still as they were written. */
export interface Draft {
  readonly name: string;
  /** Its `<object>` or `<member>`. */
  readonly node: TreeNode;
  readonly body: Readonly<Body>;
  readonly traits: Traits;
  readonly looks: Looks;
  /** The `<gap>` of its member or its map, and how many of them lie before it along x and along y. */
  readonly gap: TreeNode | undefined;
  readonly across: number;
  readonly down: number;
  /** Where a saved map puts the corner of its look, from its position. `look` is given if that is the map's. */
  readonly spot?: Spot | undefined;
  readonly onMaps?: readonly (OnMap | null)[];
  /** Set if it only keeps the name of a group that its maps leave empty. */
  readonly isPlaceholder?: boolean;
  readonly cell: Cell | undefined;
  /** Set if it stands on no tile of the first map, and so starts out of play. */
  readonly isSpare?: boolean;
  /** Its place among its grid's cells, or its group's members. */
  readonly index: number;
  /** If it stands on a group's several maps: that group's name, and its tile in each, if it has one. */
  readonly layout?: { readonly level: string; readonly standings: readonly (Standing | undefined)[] };
}

interface Spot {
  readonly x: number;
  readonly y: number;
  readonly look: Look | undefined;
  /** What that map gives to variables. */
  readonly values?: ReadonlyMap<string, unknown> | undefined;
}

export type Standing = Pick<Draft, "gap" | "across" | "down" | "spot">;

export interface Cell {
  /** The name of the object or member that holds the grid. */
  readonly grid: string;
  /** From 0. */
  readonly column: number;
  readonly row: number;
  /** The top left cell, unless this is it. */
  readonly first: Draft | undefined;
}

/** The group in `chain` that gave a part, if a group did. It searches, so it is for messages and origins only. */
export function giverOf(part: TreeNode | undefined, chain: readonly TreeNode[]): TreeNode | undefined {
  const holds = (node: TreeNode): boolean =>
    node.children.some((each) => each === part || (each.tag !== "group" && holds(each)));
  return chain.findLast(holds);
}

export function groupWords(group: TreeNode, { chain, groups }: Traits): string {
  return `the group ${quote(groups[chain.indexOf(group)] ?? "")} (line ${group.source.line})`;
}

/** An object as the subject of a message about one of its parts: `"lane.2", which inherits this from …,`. */
export function subject({ name, traits }: Pick<Draft, "name" | "traits">, part: TreeNode): string {
  const giver = giverOf(part, traits.chain);
  return giver ? `${quote(name)}, which inherits this from ${groupWords(giver, traits)},` : quote(name);
}
