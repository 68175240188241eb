import type { TreeNode, WindowDefinition } from "@tagcade/model";
import type { Checking } from "../checking.js";
import { figure } from "../diagnostics/wording.js";
import { child, fieldsOf } from "../tree/nodes.js";

const USUAL_FRAMERATE = 60;
const HIGHEST_FRAMERATE = 255;

export function defineWindow(node: TreeNode | undefined, { report, limits }: Checking): WindowDefinition {
  const { name = "", background = "", fullscreen = false, framerate = 0, ...size } = fieldsOf<WindowDefinition>(node);
  const at = (tag: string): TreeNode["source"] | undefined => child(node, tag)?.source;
  const side = (tag: "width" | "height"): number => {
    const [pixels, source] = [size[tag], at(tag)];
    if (pixels === undefined || !source) return Number.NaN;
    if (pixels > limits.side)
      report.add("size-limit", source, `the window's <${tag}> is past the limit of ${figure(limits.side)} pixels`);
    else if (pixels < 1) report.add("out-of-range", source, `the window's <${tag}> is 0, and must be 1 or more`);
    else return pixels;
    return Number.NaN;
  };
  const source = at("framerate");
  if (source && framerate > HIGHEST_FRAMERATE) {
    report.add(
      "out-of-range",
      source,
      `<framerate> is ${framerate}, and must be from 1 to ${HIGHEST_FRAMERATE}, or 0 for ${USUAL_FRAMERATE}`,
    );
  }
  return {
    name,
    width: side("width"),
    height: side("height"),
    background,
    fullscreen,
    framerate: framerate || USUAL_FRAMERATE,
  };
}
