// Moves an object by changing what its position comes from.

import type { Game } from "@tagcade/core";
import type { ObjectDefinition, Origin, Source, TreeNode } from "@tagcade/loader";
import { type Expression, evaluate } from "@tagcade/model";
import { Refusal } from "../errors/refusal.js";
import { childOf, keyOf } from "../inspector/nodes.js";
import { symbolsOf } from "../painting/brushes.js";
import { EMPTY, editsToDraw, rowsOf } from "../painting/rows.js";
import { isWithin, type Point, painted, placesOf, symbolAt } from "../painting/strokes.js";
import type { Project } from "../project/project.js";
import { attributing, type Edit } from "../text/edits.js";
import { offsetOf, placeOf } from "../text/places.js";
import { isOwner, lineOf, type Piece, type Tag, type Tags, valueNamed } from "../text/tags.js";
import { editsToShift, halvesOf } from "./shift.js";

const AXES = ["x", "y"] as const;

export interface Move {
  /** What its edits are of. */
  readonly project: Project;
  /** It moves by whole steps of this size: pixels, or a map's tiles. */
  readonly step: Point;
  /** Throws a `Refusal` if it cannot go there. */
  editsFor(steps: Point): Edit[];
}

/** `tags` must be of the texts that the game was built from. */
export function moveOf(object: ObjectDefinition, all: readonly Origin[], game: Game, tags: Tags, tree: TreeNode): Move {
  const tagAt = (source: Source): Tag | undefined =>
    tags.at(source.file, offsetOf(String(tags.project.files.get(source.file)), source) + 1)?.tag;
  const origins = all.filter(({ path }) => path[0] === "position");
  if (object.onMaps)
    throw new Refusal(`"${object.name}" stands on a map from Tiled. Move it there, and drop the map here again.`);
  const own = lineOf(tagAt(object.source)).find(isOwner);
  if (!own) throw new Refusal(`The place where "${object.name}" is written was not found.`);
  if (symbolsOf(own).length > 0) return onMap(object, own, game, tags, tree);

  const givers = AXES.map((axis) => origins.find(({ path, times }) => path[1] === axis && times === undefined)?.giver);
  return {
    project: tags.project,
    step: [1, 1],
    editsFor(steps) {
      const missing = AXES.flatMap((axis, at) => (givers[at] ? [] : `${axis}="${steps[at]}"`));
      const edits = AXES.flatMap((axis, at) => {
        const giver = givers[at] && lineOf(tagAt(givers[at].source)).find(isOwner);
        if (!giver || !steps[at]) return [];
        const pieces = halfIn(giver, axis);
        if (pieces.length === 0)
          throw new Refusal(`The ${axis} of "${object.name}" is written in a way that a drag cannot change.`);
        return pieces.flatMap((piece) => editsToShift(piece, steps[at] ?? 0));
      });
      return missing.length > 0 ? [...edits, attributing(own, missing.join(" "))] : edits;
    },
  };
}

/** What gives one half of a position, in whichever spelling: one value, or both ends of a `<random>`. */
function halfIn(owner: Tag, axis: "x" | "y"): Piece[] {
  const pair = valueNamed(owner, "position");
  if (pair) return halvesOf(pair).slice(AXES.indexOf(axis)).slice(0, 1);
  const holders = [owner, ...owner.children.filter(({ element }) => element.tag === "position")];
  return holders.flatMap((holder) =>
    [axis, `c${axis}`].flatMap((name) => {
      const { children: [random] = [], pieces = [] } =
        holder.children.find(({ element }) => element.tag === name) ?? {};
      // A comment splits it.
      if (pieces.length > 1) return [];
      return random ? ["min", "max"].flatMap((end) => valueNamed(random, end) ?? []) : (valueNamed(holder, name) ?? []);
    }),
  );
}

/** A member on a map of text moves with its symbol. */
function onMap(object: ObjectDefinition, member: Tag, game: Game, tags: Tags, tree: TreeNode): Move {
  const { definition } = game;
  const maps =
    lineOf(member)
      .map(({ children }) => children.filter(({ type }) => type === "map"))
      .find(({ length }) => length > 0) ?? [];
  const present = object.layout ? (game.reader(`${object.layout.level}.map`)?.() ?? 1) : 1;
  const map = maps[present - 1];
  const rows = map ? rowsOf(map) : [];
  const cells = rows.map((row) => row.cells);
  // Members are made in reading order, and the cells of a grid share a tile.
  const isKin = ({ source }: ObjectDefinition): boolean =>
    source.line === object.source.line && source.column === object.source.column && source.file === object.source.file;
  const kin = [...new Set(definition.objects.filter(isKin).map(({ grid, name }) => grid ?? name))];
  const from = placesOf(cells, symbolsOf(member))[kin.indexOf(object.grid ?? object.name)];
  if (!map || !from) throw new Refusal(`"${object.name}" has no tile on this map: it is a spare.`);

  // A map with no gap has that of the one before.
  const gap = maps
    .slice(0, present)
    .map((each) => childOf(nodeOf(each, tree), "gap"))
    .findLast(Boolean);
  const read = (reference: unknown): number => numberNamed(Object(reference).name, game);
  const [x = 0, y = 0] = AXES.map((axis) => evaluate((childOf(gap, axis)?.value ?? 0) as Expression, { read }));
  if (!(Number.isFinite(x) && Number.isFinite(y)))
    throw new Refusal("The gap of this map is no plain size, so paint the map instead.");
  return {
    project: tags.project,
    step: [x, y],
    editsFor([across, down]) {
      const to: Point = [from[0] + across, from[1] + down];
      if (!isWithin(cells, to)) throw new Refusal("That is off the map. Make the map larger first.");
      if (symbolAt(cells, to) !== EMPTY) throw new Refusal(`That tile is taken, by a "${symbolAt(cells, to)}".`);
      return editsToDraw(map, rows, painted(painted(cells, [from], EMPTY), [to], symbolAt(cells, from)));
    },
  };
}

/** What the loader built of a tag. */
function nodeOf({ file, source, element }: Tag, tree: TreeNode): TreeNode | undefined {
  const key = keyOf({ file, ...placeOf(source, element.from) });
  return nodesUnder(tree).find((node) => node.tag === element.tag && keyOf(node.source) === key);
}

function nodesUnder(tree: TreeNode): TreeNode[] {
  const nodes = new Set([tree]);
  for (const node of nodes) for (const child of node.children) nodes.add(child);
  return [...nodes];
}

function numberNamed(name: string, game: Game): number {
  const { width, height } = game.definition.window;
  return { "window.width": width, "window.height": height }[name] ?? game.reader(name)?.() ?? Number.NaN;
}
