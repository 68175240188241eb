import type { MapFile, TreeNode } from "@tagcade/model";
import type { Faults } from "../diagnostics/damage.js";
import { figure, opening, quote } from "../diagnostics/wording.js";
import type { Budget } from "../limits/budget.js";
import { child, fieldsOf, nameOf } from "../tree/nodes.js";
import type { Art } from "./art.js";
import { checkMember } from "./check-member.js";
import { createCompleteness } from "./completeness.js";
import { type Draft, subject } from "./draft.js";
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
import { createLooks, type Looks, unseenLook } from "./looks.js";
import { ObjectNames } from "./object-names.js";
import { createStander, pick } from "./picked-members.js";
import { readMaps } from "./read-maps.js";
import type { Rigs } from "./rigs.js";
import type { Choice, SavedMaps } from "./saved-maps.js";
import type { Counter } from "./sheets.js";
import { type Maps, standOn } from "./tiles.js";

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

interface Group {
  readonly name: string;
  readonly body: Body;
  readonly traits: Traits;
  /** Whether its name is its own. If not, the names made from it clash too, and that would be an echo. */
  readonly claimed: boolean;
  /** Its own members so far. */
  members: number;
  /** Of its own appearance, once a member needs them. */
  looks: Looks | undefined;
  /** Its own, or else that of the nearest group around it. */
  readonly maps: Maps | undefined;
  readonly saved: SavedMaps | undefined;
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
  const drafts: Draft[] = [];
  const groups: TreeNode[] = [];
  const gaps: TreeNode[] = [];
  const maps: LaidMaps[] = [];
  const names = new ObjectNames(drafts, report);
  let savedCount = 0;
  const tools = { ...faults, art, budget, isShort };
  const completeness = createCompleteness(isShort);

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
    const looks = member.looks.first ? member.looks : { ...member.looks, list: [look], first: look };
    drafts.push({ ...member, name: `${name}.empty${drafts.length}`, looks, isSpare: true, isPlaceholder: true });
  }

  function refuseEmpty({ source }: TreeNode, name: string): void {
    report.add("missing-child", source, `${opening("group", name)} needs <member>, <group> or <object>`);
    damage.names.add(name);
  }

  function refuseChoice({ source }: TreeNode): void {
    report.add("bad-map", source, 'a kind or a layer needs a <map path="…"/> in a group around it');
  }

  function refuseSymbol({ tag, source }: TreeNode): void {
    const [who, order] = [tag === "object" ? "an object" : "a member", isShort ? "" : ", before the members"];
    report.add("bad-map", source, `${who} with a symbol needs a <map> in a group around it${order}`, "symbol");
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

  /** The columns and rows of its grid, if it has one, once `count` such objects are known to be within the limits. */
  function layoutOf(draft: Draft, count: number): readonly [number, number] | undefined {
    const { name, node, looks, traits } = draft;
    const grid = looks.first?.grid;
    const columns = grid ? countOf(grid.fields.columns) : 1;
    const rows = grid ? countOf(grid.fields.rows) : 1;
    const added = count * (columns ?? 1) * (rows ?? 1);
    if (drafts.length + added > limits.objects) {
      const total = `${figure(drafts.length + added)} objects, past the limit of ${figure(limits.objects)}`;
      report.stop("object-limit", node.source, `with ${quote(name)} the game has ${total}`);
    }
    const parts = rigs.of(draft)?.rig.parts.length ?? 0;
    budget.spend(
      added *
        (traits.variables.size +
          traits.timers.length +
          traits.whens.length +
          traits.sequences.length +
          looks.list.length +
          parts),
      node.source,
    );
    if (columns === undefined || rows === undefined || looks.lacks.length > 0) damage.names.add(name);
    return grid && [columns ?? 1, rows ?? 1];
  }

  function add(draft: Draft, layout: readonly [number, number] | undefined, named: boolean): void {
    const claimed = named && names.claim(draft.name, draft.node, layout ? layout[0] * layout[1] : 1);
    if (!layout) return void drafts.push(draft);
    let first: Draft | undefined;
    for (let column = 0; column < layout[0]; column++) {
      for (let row = 0; row < layout[1]; row++) {
        const cell = {
          ...draft,
          name: `${draft.name}.${column + 1}.${row + 1}`,
          index: column * layout[1] + row,
          cell: { grid: draft.name, column, row, first },
        };
        if (claimed) names.claim(cell.name, draft.node, 1);
        drafts.push(cell);
        first ??= cell;
      }
    }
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

/** Says that a fault may be why a symbol of its maps is not claimed. */
function excuse({ maps }: Group): void {
  for (const map of maps?.list ?? []) map.excuse();
}
