import type { MapFile, TreeNode } from "@tagcade/model";
import type { Faults } from "../diagnostics/damage.js";
import { opening } from "../diagnostics/wording.js";
import type { Budget } from "../limits/budget.js";
import { child, fieldsOf, nameOf } from "../tree/nodes.js";
import type { Art } from "./art.js";
import { checkMember } from "./check-member.js";
import { type Draft, subject } from "./draft.js";
import type { Group } from "./group.js";
import { checkHalves } from "./halves.js";
import {
  type Appearance,
  type Body,
  inheritBody,
  inheritTraits,
  NO_BODY,
  NO_TRAITS,
  restartVariables,
  type Traits,
} from "./inherit.js";
import { createLooks, type Looks } from "./looks.js";
import { createMapMembers, excuse } from "./map-members.js";
import type { ObjectNames } from "./object-names.js";
import { readMaps } from "./read-maps.js";
import type { Rigs } from "./rigs.js";
import { createRoster } from "./roster.js";
import type { Choice, SavedMaps } from "./saved-maps.js";
import type { Counter } from "./sheets.js";
import type { Maps } from "./tiles.js";

export interface Expansion {
  readonly drafts: readonly Draft[];
  readonly names: ObjectNames;
  /** Every group, outer ones first, without its members. */
  readonly groups: readonly TreeNode[];
  /** The `<gap>` of each member that has one. */
  readonly gaps: readonly TreeNode[];
  readonly maps: readonly LaidMaps[];
  /** The names of the objects and groups that are in no group. */
  readonly outermost: readonly string[];
}

/** The maps of a group, with its body, which tells where they start. */
export interface LaidMaps {
  readonly maps: Maps | SavedMaps;
  readonly body: Body;
  /** Its name, and those of the groups around it. */
  readonly groups: readonly string[];
  /** The index of its first object. */
  readonly start: number;
}

const HELD = ["member", "group", "object"];

/** Turns groups, counts, maps and grids into a flat list of objects, in file order. */
export function expand(
  objects: TreeNode,
  countOf: Counter,
  art: Art,
  mapIn: (file: string) => MapFile | undefined,
  rigs: Rigs,
  isShort: boolean,
  faults: Faults,
  budget: Budget,
): Expansion {
  const { report, damage } = faults;
  const { limits } = budget;
  const roster = createRoster(countOf, rigs, isShort, faults, budget);
  const { drafts, names, completeness, layoutOf, add } = roster;
  const { addTiles, addPicked, addPlaceholder, refuseChoice, refuseSymbol } = createMapMembers(
    roster,
    isShort,
    faults,
    budget,
  );
  const groups: TreeNode[] = [];
  const gaps: TreeNode[] = [];
  const maps: LaidMaps[] = [];
  let savedCount = 0;
  const tools = { ...faults, art, budget, isShort };

  function looksOf(appearance: Appearance, name: string, traits: Traits): Looks {
    const rigOf = (puppet: TreeNode | undefined): number => rigs.indexOf(puppet, name, traits);
    return createLooks(appearance, (part) => subject({ name, traits }, part), rigOf, tools);
  }

  function draftOf(node: TreeNode, name: string, body: Body, traits: Traits): Draft {
    const looks = looksOf(body.appearance, name, traits);
    return { name, node, body, traits, looks, gap: undefined, across: 0, down: 0, cell: undefined, index: 0 };
  }

  function bodyOf(node: TreeNode, outer: Readonly<Body>): Body {
    if (isShort) checkHalves(node, report);
    return inheritBody(outer, node, faults, budget);
  }

  function addGroup(whole: TreeNode, outer?: Group): void {
    // Without its members, or each search for a part that it leaves out would go through them all.
    const node = { ...whole, children: whole.children.filter(({ tag }) => tag !== "member" && tag !== "object") };
    if (damage.nodes.has(whole)) damage.nodes.add(node);
    const start = drafts.length;
    const { list, saved } = readMaps(node, start, savedCount, mapIn, faults, limits);
    savedCount += saved?.length ?? 0;
    const given = nameOf(node);
    const name = given ?? "?";
    const ownMaps = list.length > 0 ? { level: name, list } : undefined;
    const ownSaved = saved && { level: name, list: saved };
    const group: Group = {
      name,
      body: bodyOf(node, outer?.body ?? NO_BODY),
      traits: inheritTraits(outer?.traits ?? NO_TRAITS, node, name, faults, budget),
      claimed: given !== undefined && names.claim(name, node, 0),
      members: 0,
      looks: undefined,
      maps: ownMaps ?? outer?.maps,
      saved: ownSaved ?? outer?.saved,
    };
    groups.push(node);
    const laid = ownMaps ?? ownSaved;
    if (laid?.list.length) maps.push({ maps: laid, body: group.body, groups: group.traits.groups, start });
    const opened = completeness.open();
    for (const each of whole.children) {
      if (each.tag === "member" || each.tag === "object") addMember(each, group);
      else if (each.tag === "group") addGroup(each, group);
    }
    if (drafts.length === start && ownSaved) addPlaceholder(draftOf(node, name, group.body, group.traits), group);
    else if (isShort && !ownSaved && !damage.nodes.has(node) && !whole.children.some(({ tag }) => HELD.includes(tag)))
      refuseEmpty(node, name);
    if (damage.nodes.has(node)) excuse(group);
    for (const map of list) map.close();
    completeness.closeGroup(node, opened);
    const selection = group.claimed ? names.get(name) : undefined;
    if (selection) selection.end = drafts.length;
    if (damage.nodes.has(node) || !group.claimed) damage.names.add(name);
  }

  function addMember(node: TreeNode, group: Group): void {
    const body = bodyOf(node, group.body);
    const given = nameOf(node);
    const name = given ?? `${group.name}.${group.members + 1}`;
    const traits = isShort ? traitsOf(node, name, group.traits) : group.traits;
    const shared = body.appearance === group.body.appearance && node.tag === "member";
    const looks = (shared && group.looks) || looksOf(body.appearance, name, traits);
    if (shared) group.looks = looks;
    const counted = child(node, "count");
    const gap = child(node, "gap");
    if (gap) gaps.push(gap);
    checkMember(node, counted, gap, isShort, faults);
    const draft: Draft = {
      name,
      node,
      body,
      traits,
      looks,
      gap,
      across: 0,
      down: 0,
      cell: undefined,
      index: group.members,
    };
    if (damage.nodes.has(node)) excuse(group);
    const { symbol, kind, layer } = fieldsOf<{ symbol: string } & Choice>(node);
    if ((kind ?? layer) !== undefined)
      return void addPicked(draft, { kind, layer }, group, counted && countOf(counted));
    if (symbol !== undefined && !(counted && isShort)) return void addTiles(draft, symbol, group);
    const count = counted ? countOf(counted) : 1;
    if (count === undefined) damage.names.add(group.name);
    if (symbol !== undefined) return void addTiles(draft, symbol, group, count ?? 1);
    const layout = layoutOf(draft, count ?? 1);
    completeness.check(draft);
    for (let step = 0; step < (count ?? 1); step++) {
      const number = group.members + 1 + step;
      const each =
        step === 0 ? draft : { ...draft, name: `${group.name}.${number}`, across: step, down: step, index: number - 1 };
      const isNamed = step === 0 && given !== undefined;
      const isNumbered = !isNamed && !layout && group.claimed;
      if (isNumbered) names.claimNumber(each, group.name, number);
      add(each, layout, !isNumbered && (isNamed || group.claimed));
    }
    group.members += count ?? 1;
  }

  function traitsOf(member: TreeNode, name: string, outer: Traits): Traits {
    if (member.tag === "object") return inheritTraits(outer, member, name, faults, budget);
    const variables = child(member, "variables");
    return variables ? restartVariables(outer, variables, faults) : outer;
  }

  function refuseEmpty({ source }: TreeNode, name: string): void {
    report.add("missing-child", source, `${opening("group", name)} needs <member>, <group> or <object>`);
    damage.names.add(name);
  }

  function addObject(node: TreeNode): void {
    const given = nameOf(node);
    const name = given ?? "?";
    const body = bodyOf(node, NO_BODY);
    const { symbol, kind, layer } = fieldsOf<{ symbol: string } & Choice>(node);
    if (symbol !== undefined) refuseSymbol(node);
    if ((kind ?? layer) !== undefined) refuseChoice(node);
    const draft = draftOf(node, name, body, inheritTraits(NO_TRAITS, node, name, faults, budget));
    completeness.check(draft);
    add(draft, layoutOf(draft, 1), given !== undefined);
  }

  for (const node of objects.children) {
    if (node.tag === "group") addGroup(node);
    else if (node.tag === "object") addObject(node);
  }
  completeness.report(report);
  rigs.checkActors(drafts);
  const outermost = objects.children.flatMap((node) =>
    node.tag === "group" || node.tag === "object" ? (nameOf(node) ?? []) : [],
  );
  return { drafts, names, groups, gaps, maps, outermost };
}
