import type { Size, TreeNode, WindowDefinition } from "@tagcade/model";
import type { Report } from "../diagnostics/report.js";
import { FARTHEST } from "../expressions/ranges.js";
import type { LaidMap } from "../groups/expand.js";
import { child } from "../tree/nodes.js";
import type { Axis, StartingValues } from "../values/starting.js";

/**
 * The window of a `<tagcade>`, whose area grows to hold its maps unless it is given. `starting` reads the area as the
 * window. A given area that only holds the maps back is left out, as it is in a `<game>` that means the same.
 */
export function growArea(
  window: WindowDefinition,
  maps: readonly LaidMap[],
  starting: StartingValues,
  report: Report,
): WindowDefinition {
  const furthest = (node: TreeNode | undefined): number => {
    const value = starting.value(node ?? 0);
    return (typeof value === "number" ? value : starting.extremes(value)?.[1]) || 0;
  };
  const reach = (axis: Axis, least: number): number =>
    maps.reduce((most, { map, body }) => {
      const end = furthest(body[axis]) + (axis === "x" ? map.columns : map.rows) * furthest(child(map.gap, axis));
      if (end <= FARTHEST || window.area) return Math.max(most, end);
      const message = "the area would have to be larger than the limit of 1e9 pixels to hold this map";
      report.add("size-limit", map.source, message);
      return most;
    }, least);
  const grown: Size = { width: Math.ceil(reach("x", window.width)), height: Math.ceil(reach("y", window.height)) };
  const { area, ...rest } = window;
  const isWindow = ({ width, height }: Size): boolean => width === window.width && height === window.height;
  if (isWindow(grown)) return window;
  return area ? (isWindow(area) ? rest : window) : { ...rest, area: grown };
}
