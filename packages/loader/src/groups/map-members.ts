import type { TreeNode } from "@tagcade/model";
import type { Faults } from "../diagnostics/damage.js";
import type { Budget } from "../limits/budget.js";
import { nameOf } from "../tree/nodes.js";
import type { Draft } from "./draft.js";
import type { Group } from "./group.js";
import { unseenLook } from "./looks.js";
import { createStander, pick } from "./picked-members.js";
import type { Roster } from "./roster.js";
import type { Choice } from "./saved-maps.js";
import { standOn } from "./tiles.js";

/** Adds the objects of a member that stands on maps, or refuses it where there are none. */
export interface MapMembers {
  addTiles(member: Draft, symbol: string, group: Group, count?: number): void;
  addPicked(member: Draft, choice: Choice, group: Group, count?: number): void;
  addPlaceholder(member: Draft, group: Group): void;
  refuseChoice(member: TreeNode): void;
  refuseSymbol(member: TreeNode): void;
}

export function createMapMembers(
  { drafts, names, completeness, layoutOf, add }: Roster,
  isShort: boolean,
  { report, damage }: Faults,
  budget: Budget,
): MapMembers {
  const { limits } = budget;

  /** With a `count` or several maps, its objects go by their numbers, and spare ones make their count up. */
  function addTiles(draft: Draft, symbol: string, group: Group, count?: number): void {
    const { node } = draft;
    const { maps } = group;
    const given = nameOf(node);
    const claims = maps?.list.map((map, _, all) => map.claim(symbol, node, group, all.length > 1));
    const tiles = claims?.every((each) => each !== undefined) ? claims : undefined;
    if (!maps && !damage.nodes.has(draft.traits.chain.at(-1) ?? node)) refuseSymbol(node);
    if (!maps || !tiles) damage.names.add(group.name).add(draft.name);
    const most = tiles?.reduce((longest, { length }) => Math.max(longest, length), count ?? 0);
    const total = given === undefined ? (most ?? 1) : 1;
    const draftAt = (step: number): Draft => {
      const [tile, index] = [count || tiles?.length !== 1 ? undefined : tiles[0]?.[step], group.members + step];
      const name = given ?? `${group.name}.${tile ? `${tile.column + 1}.${tile.row + 1}` : index + 1}`;
      return maps && tiles && step < total ? standOn(maps, tiles, step, { ...draft, name, index }) : draft;
    };
    completeness.check(draftAt(0));
    const layout = layoutOf(draftAt(0), total);
    budget.spend(total * ((tiles?.length ?? 1) - 1), node.source);
    for (let step = 0; step < total; step++)
      add(draftAt(step), layout, given !== undefined || (group.claimed && tiles !== undefined));
    group.members += total;
  }

  /** Its objects go by their numbers, and spare ones make a `count` up. */
  function addPicked(member: Draft, choice: Choice, group: Group, count = 0): void {
    const { node } = member;
    const { saved } = group;
    const given = nameOf(node);
    if (!saved) refuseChoice(node);
    const most = limits.objects - drafts.length;
    const picked = saved?.list.length ? pick(saved, choice, node, given, most, report) : [];
    const total = given === undefined ? picked.reduce((longest, { length }) => Math.max(longest, length), count) : 1;
    const standAt = createStander(saved ?? { level: "", list: [] }, picked, member);
    completeness.check({ ...standAt(0), body: { ...member.body, x: undefined, y: undefined } });
    const layout = layoutOf(member, total);
    budget.spend(total * picked.length, node.source);
    for (let step = 0; step < total; step++) {
      const index = group.members + step;
      const draft = { ...standAt(step), name: given ?? `${group.name}.${index + 1}`, index };
      const isNumbered = given === undefined && !layout && group.claimed;
      if (isNumbered) names.claimNumber(draft, group.name, index + 1);
      add(draft, layout, !isNumbered && (given !== undefined || group.claimed));
    }
    if (picked.length === 0) damage.names.add(group.name);
    if (total === 0) addPlaceholder(member, group);
    group.members += total;
  }

  /** With it, a group that its maps leave empty can be named, and checked, as any other. */
  function addPlaceholder(member: Draft, { name }: Group): void {
    const look = unseenLook(member.node);
    const looks =
      member.looks.first && member.looks.lacks.length === 0
        ? member.looks
        : { ...member.looks, animation: undefined, list: [look], first: look };
    drafts.push({ ...member, name: `${name}.empty${drafts.length}`, looks, isSpare: true, isPlaceholder: true });
  }

  function refuseChoice({ source }: TreeNode): void {
    report.add("bad-map", source, 'a kind or a layer needs a <map path="…"/> in a group around it');
  }

  function refuseSymbol({ tag, source }: TreeNode): void {
    const [who, order] = [tag === "object" ? "an object" : "a member", isShort ? "" : ", before the members"];
    report.add("bad-map", source, `${who} with a symbol needs a <map> in a group around it${order}`, "symbol");
  }

  return { addTiles, addPicked, addPlaceholder, refuseChoice, refuseSymbol };
}

/** Says that a fault may be why a symbol of its maps is not claimed. */
export function excuse({ maps }: Group): void {
  for (const map of maps?.list ?? []) map.excuse();
}
