// Members by `kind` and `layer`.

import type { OnMap, TreeNode } from "@tagcade/model";
import type { Report } from "../diagnostics/report.js";
import { figure, list, quote } from "../diagnostics/wording.js";
import { PRESENT_MAP, type Written, writtenOf } from "../expressions/written.js";
import { valueNode } from "../tree/nodes.js";
import type { Draft, Standing } from "./draft.js";
import type { Traits } from "./inherit.js";
import { type Look, type Looks, unseenLook } from "./looks.js";
import { type Choice, type Piece, type SavedMap, type SavedMaps, shifted } from "./saved-maps.js";

const MOST_LISTED = 20;

/** The pieces that a member picks from each map. One with a `name` stands for only one. It warns of what no map has. */
export function pick(
  { list: maps }: SavedMaps,
  choice: Choice,
  member: TreeNode,
  name: string | undefined,
  most: number,
  report: Report,
): Piece[][] {
  const all = maps.map((map) => map.take(choice, most));
  const crowded = name === undefined ? -1 : all.findIndex(({ length }) => length > 1);
  if (crowded >= 0) {
    const found = `"${maps[crowded]?.name}" has ${figure(all[crowded]?.length ?? 0)} of these`;
    report.add(
      "bad-map",
      member.source,
      `${found}, so they cannot have the one name ${quote(name ?? "")}; make this a <group>`,
    );
  }
  if (all.some(({ length }) => length > 0)) return all;
  const faults = (["kind", "layer"] as const).flatMap((what) => {
    const [wanted, known] = [choice[what], [...new Set(maps.flatMap((map) => map.namesOf(what)))]];
    if (wanted === undefined || known.includes(wanted)) return [];
    const names = [...known.slice(0, MOST_LISTED).map(quote), ...(known.length > MOST_LISTED ? ["more"] : [])];
    const there = names.length > 0 ? `the ${what}s there are ${list(names, "and")}` : `no ${what} is there`;
    return [{ wanted, message: `no map of this group has the ${what} ${quote(wanted)}; ${there}` }];
  });
  for (const { wanted, message } of faults) report.add("not-on-map", member.source, message, wanted);
  if (faults.length === 0 && name !== undefined)
    report.add("not-on-map", member.source, `no map has a place for ${quote(name)}, so it is out of play`);
  return all;
}

/** Gives the member of each number. `picked` has its pieces, for each map. */
export function createStander(
  { level, list: maps }: SavedMaps,
  picked: readonly (readonly Piece[])[],
  member: Draft,
): (step: number) => Draft {
  const isShapeless = member.body.appearance.shapes.size === 0;
  /** Most members are one of a few tiles, and share what is made of it. */
  const known = { looks: new Map<string, Look>(), lists: new Map<Look, Looks>(), traits: new Map<unknown, Traits>() };

  function lookOf({ box, solid = box, stamp, layer }: Piece, map: SavedMap): Look {
    const { x, y, width, height } = member.looks.hitbox ? box : solid;
    const drawn = stamp && { stamp: { ...shifted(stamp, -x, -y), tile: map.use(stamp.tile) } };
    const sprite = { kind: "tile", width, height, map: map.index, layer, ...drawn } as const;
    const key = JSON.stringify(sprite);
    const look = known.looks.get(key) ?? { sprite, fields: {}, grid: undefined };
    known.looks.set(key, look);
    return look;
  }

  function looksOf(own: readonly Look[]): Looks {
    const [first = unseenLook(member.node)] = own;
    if (own.length > 1) return { ...member.looks, list: own, first };
    const looks = known.lists.get(first) ?? { ...member.looks, list: [first], first };
    known.lists.set(first, looks);
    return looks;
  }

  function traitsOf(pieces: readonly (Piece | undefined)[]): Traits {
    if (pieces.length > 1) return withValues(member.traits, pieces, level);
    const traits = known.traits.get(pieces[0]?.values) ?? withValues(member.traits, pieces, level);
    known.traits.set(pieces[0]?.values, traits);
    return traits;
  }

  return (step) => {
    const pieces = picked.map((each) => each[step]);
    const looks = maps.map((map, at) => (isShapeless && pieces[at] ? lookOf(pieces[at], map) : undefined));
    const own = [...new Set(looks)].filter((look) => look !== undefined);
    const standings = pieces.map((piece, at): Standing | undefined => {
      if (!piece) return undefined;
      const { x, y } = isShapeless && !member.looks.hitbox ? (piece.solid ?? piece.box) : piece.box;
      return { gap: undefined, across: 0, down: 0, spot: { x, y, look: looks[at], values: piece.values } };
    });
    const onMaps = maps.map(({ index }, at): OnMap | null => {
      const [piece, look] = [pieces[at], looks[at]];
      return piece ? { map: index, layer: piece.layer, ...(look && { look: own.indexOf(look) }) } : null;
    });
    return {
      ...member,
      ...(standings[0] ?? { isSpare: true }),
      ...(maps.length > 1 && { layout: { level, standings } }),
      ...(isShapeless && { looks: looksOf(own) }),
      traits: traitsOf(pieces),
      onMaps,
    };
  };
}

/** The traits with the starting values that the pieces give to their variables, each in its own map. */
function withValues(traits: Traits, pieces: readonly (Piece | undefined)[], level: string): Traits {
  const given = [...traits.variables].filter(([name]) => pieces.some((piece) => piece?.values?.has(name)));
  if (given.length === 0) return traits;
  const variables = new Map(traits.variables);
  for (const [name, node] of given) {
    const values = pieces.map((piece) => piece?.values?.get(name) ?? writtenOf(node));
    variables.set(name, valueNode("variable", byMap(values, 1, level), node.source));
  }
  return { ...traits, variables, shared: traits.shared ?? traits };
}

/** The one of some values that belongs to the present map. The first is for the map of number `from`. */
function byMap(values: readonly Written[], from: number, level: string): Written {
  const [first = Number.NaN] = values;
  if (values.every((value) => value === first)) return first;
  const half = values.length >> 1;
  const isEarly: Written = { op: "<", args: [{ op: "name", name: PRESENT_MAP + level }, from + half] };
  return {
    op: "if",
    args: [isEarly, byMap(values.slice(0, half), from, level), byMap(values.slice(half), from + half, level)],
  };
}
