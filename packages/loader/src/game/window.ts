import type { Size, TreeNode, WindowDefinition } from "@tagcade/model";
import type { Report } from "../diagnostics/report.js";
import { figure } from "../diagnostics/wording.js";
import { FARTHEST } from "../expressions/ranges.js";
import type { Limits } from "../limits/limits.js";
import { child, fieldsOf } from "../tree/nodes.js";

const USUAL_FRAMERATE = 60;
const HIGHEST_FRAMERATE = 255;

export function defineWindow(node: TreeNode | undefined, report: Report, limits: Limits): WindowDefinition {
  const { name = "", background = "", fullscreen = false, framerate = 0 } = fieldsOf<WindowDefinition>(node);
  const source = child(node, "framerate")?.source;
  if (source && framerate > HIGHEST_FRAMERATE) {
    report.add(
      "out-of-range",
      source,
      `<framerate> is ${framerate}, and must be from 1 to ${HIGHEST_FRAMERATE}, or 0 for ${USUAL_FRAMERATE}`,
    );
  }
  const area = child(node, "area");
  return {
    name,
    ...sizeOf(node, limits.side, report),
    background,
    fullscreen,
    framerate: framerate || USUAL_FRAMERATE,
    ...(area && { area: sizeOf(area, FARTHEST, report) }),
  };
}

function sizeOf(node: TreeNode | undefined, limit: number, report: Report): Size {
  const side = (tag: keyof Size): number => {
    const [pixels, source] = [fieldsOf<Size>(node)[tag], child(node, tag)?.source];
    if (pixels === undefined || !source) return Number.NaN;
    const what = `the ${node?.tag}'s <${tag}>`;
    if (pixels > limit) report.add("size-limit", source, `${what} is past the limit of ${figure(limit)} pixels`);
    else if (pixels < 1) report.add("out-of-range", source, `${what} is 0, and must be 1 or more`);
    else return pixels;
    return Number.NaN;
  };
  return { width: side("width"), height: side("height") };
}
