import type { Source, TreeNode } from "@tagcade/model";
import type { Faults } from "../diagnostics/damage.js";
import { figure, list, place, quote } from "../diagnostics/wording.js";
import type { Limits } from "../limits/limits.js";
import { countTiles, symbols } from "../text/symbols.js";
import { child, childrenOf, nameOf } from "../tree/nodes.js";

export interface Tile {
  /** From 0. */
  readonly column: number;
  readonly row: number;
  /** In its row's text. */
  readonly offset: number;
}

/** A `<map>`, while the members under its group claim its symbols. */
export interface TileMap {
  readonly gap: TreeNode | undefined;
  readonly source: Source;
  /** Those of its longest row, empty tiles too. */
  readonly columns: number;
  readonly rows: number;
  /** The tiles of a member of `group`, row by row. Its symbols have spaces between. Undefined after a fault. */
  claim(listed: string, member: TreeNode, group: object, mayLack: boolean): readonly Tile[] | undefined;
  /** Says that a fault may be why a symbol is not claimed. */
  excuse(): void;
  /** Reports the symbols that no member claimed. */
  close(): void;
}

const INVISIBLE: Readonly<Record<string, string>> = { "\t": "a tab", "\n": "a line break" };

/** `before` is the map before it in its group. `objects` is how many the game has already. A map that would pass the limit is refused as it is read. */
export function readMap(
  node: TreeNode,
  before: TileMap | undefined,
  objects: number,
  { report, damage }: Faults,
  limits: Limits,
): TileMap {
  const rows = childrenOf(node, "row");
  const bySymbol = new Map<string, Tile[]>();
  const pattern = symbols();
  let count = objects;
  rows.forEach(({ value, source }, row) => {
    let surplus = 0;
    for (const { 0: symbol, index: offset } of typeof value === "string" ? value.matchAll(pattern) : []) {
      if (++count > limits.objects) {
        report.stop(
          "object-limit",
          source,
          `by row ${figure(row + 1)} of this map the game has more objects than the limit of ${figure(limits.objects)}`,
        );
      }
      const tile = { column: offset - surplus, row, offset };
      if (!bySymbol.get(symbol)?.push(tile)) bySymbol.set(symbol, [tile]);
      surplus += symbol.length - 1;
    }
  });

  /** For each symbol, the unnamed member that has it in each group. */
  const claims = new Map<string, Map<object, TreeNode>>();
  const damaged = [node, ...rows].some((each) => damage.nodes.has(each));
  let excused = false;
  const gap = child(node, "gap") ?? before?.gap;
  if (!gap && !before && !damaged)
    report.add("missing-child", node.source, '<map> needs a gap, from one tile to the next, as in gap="16, 16"');
  const where = ({ row, column }: Tile): string => `row ${row + 1}, column ${column + 1}`;
  const refuse = (tile: Tile, message: string): void =>
    report.add("bad-map", (rows[tile.row] ?? node).source, message, tile.offset);

  return {
    gap,
    source: node.source,
    columns: rows.reduce((most, { value }) => Math.max(most, countTiles(String(value ?? ""))), 0),
    rows: rows.length,
    claim(listed, member, group, mayLack) {
      const own = listed.includes(" ") ? listed.split(" ") : [listed];
      const tiles = own.flatMap((each) => bySymbol.get(each) ?? []);
      if (own.length > 1) tiles.sort((a, b) => a.row - b.row || a.column - b.column);
      for (const each of own) if (!claims.has(each)) claims.set(each, new Map());
      const symbol = own.find((each) => claims.get(each)?.has(group) && nameOf(member) === undefined) ?? listed;
      const name = nameOf(member);
      const [first, second] = tiles;
      const rival = claims.get(symbol)?.get(group);
      if (damaged) return undefined;
      if (name === undefined && !rival) {
        for (const each of own) claims.get(each)?.set(group, member);
        return tiles;
      }
      if (name === undefined) {
        const message = `the member at ${place((rival ?? member).source)} has the symbol ${quote(symbol)} too; put one of them in an inner <group>`;
        report.add("bad-map", member.source, message, "symbol");
      } else if (!first && !mayLack) {
        report.add(
          "bad-map",
          member.source,
          `${quote(name)} has no place, since the map has no ${quote(symbol)}`,
          "symbol",
        );
      } else if (first && second) {
        refuse(
          second,
          `${quote(symbol)} stands at ${where(first)} of the map and again at ${where(second)}, so it cannot have the one name ${quote(name)}`,
        );
      } else return tiles;
      return undefined;
    },
    excuse() {
      excused = true;
    },
    close() {
      for (const [symbol, [first, ...others]] of excused ? [] : bySymbol) {
        if (!first || claims.has(symbol)) continue;
        const hidden =
          /^[\s\p{C}]/u.test(symbol) &&
          (INVISIBLE[symbol] ?? `U+${symbol.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`);
        const more = others.length > 0 ? ` (and ${figure(others.length)} more)` : "";
        const known = claims.size > 0 ? `, or use ${list([...claims.keys()].map(quote), "or")}` : "";
        const fix = hidden
          ? 'an empty tile is a space or ".", and each row needs its own <row>'
          : `add <member symbol=${quote(symbol)}/>${known}`;
        refuse(
          first,
          `no member has the symbol at ${where(first)} of the map, ${hidden || quote(symbol)}${more}; ${fix}`,
        );
      }
    },
  };
}
