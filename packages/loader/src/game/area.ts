import type { GameDefinition, Level, Size, TreeNode, WindowDefinition } from "@tagcade/model";
import type { Report } from "../diagnostics/report.js";
import { FARTHEST } from "../expressions/ranges.js";
import type { LaidMaps } from "../groups/expand.js";
import { child } from "../tree/nodes.js";
import type { StartingValues } from "../values/starting.js";

export type Ground = Pick<GameDefinition, "window" | "levels" | "leastArea">;

/**
 * The window of a `<tagcade>`, whose area grows to hold its maps unless it is given. `starting` reads the area as the
 * window. A given area that only holds the maps back is left out, as it is in a `<game>` that means the same.
 */
export function growArea(
  window: WindowDefinition,
  laid: readonly LaidMaps[],
  starting: StartingValues,
  report: Report,
): Ground {
  const furthest = (node: TreeNode | undefined): number => {
    const value = starting.value(node ?? 0);
    return (typeof value === "number" ? value : starting.extremes(value)?.[1]) || 0;
  };
  const all = laid.map(({ maps, body }): Level => {
    const sizes = maps.list.map((map) => {
      const { source } = map;
      const lengthOn = (axis: "x" | "y"): number =>
        "file" in map
          ? map.file[axis === "x" ? "width" : "height"]
          : map[axis === "x" ? "columns" : "rows"] * furthest(child(map.gap, axis));
      const [width = 0, height = 0] = (["x", "y"] as const).map((axis) => {
        const end = Math.ceil(furthest(body[axis]) + lengthOn(axis));
        if (end > FARTHEST && !window.area)
          report.add(
            "size-limit",
            source,
            "the area would have to be larger than the limit of 1e9 pixels to hold this map",
          );
        return Math.max(1, Math.min(end, FARTHEST));
      });
      return { width, height };
    });
    return { name: maps.level, maps: sizes };
  });
  const levels = all.filter(({ maps }) => maps.length > 1);
  const least = holding([window, ...all.flatMap(({ maps }) => (maps.length === 1 ? maps : []))]);
  const [first, most] = [1, Infinity].map((count) =>
    holding([least, ...levels.flatMap(({ maps }) => maps.slice(0, count))]),
  );
  const { area, ...bare } = window;
  const ground = levels.length > 0 ? { levels } : {};
  if (area) return { window: isSame(area, window) && !isSame(most, window) ? bare : window, ...ground };
  return {
    window: isSame(first, window) ? window : { ...bare, area: first },
    ...ground,
    ...(!isSame(most, least) && { leastArea: least }),
  };
}

const isSame = (a: Size | undefined, b: Size): boolean => a?.width === b.width && a.height === b.height;

const holding = (sizes: readonly Size[]): Size =>
  sizes.reduce(
    (most, { width, height }) => ({ width: Math.max(most.width, width), height: Math.max(most.height, height) }),
    { width: 0, height: 0 },
  );
