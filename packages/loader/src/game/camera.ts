import type { StateDefinition, TreeNode } from "@tagcade/model";
import { child, fieldsOf } from "../tree/nodes.js";
import { defined } from "./defined.js";
import type { DrawnValues } from "./drawn-values.js";
import type { ExpandedGame } from "./expanded-game.js";
import { selectFor } from "./references.js";

/** A state's `<camera>`. */
export function defineCamera(
  node: TreeNode | undefined,
  drawn: DrawnValues,
  game: ExpandedGame,
): Pick<StateDefinition, "camera" | "tracking"> {
  if (!node) return {};
  const { report, damage } = game;
  const { object } = fieldsOf<{ object: string }>(node);
  const [position, slack, lag, offset] = ["position", "slack", "lag", "offset"].map((tag) => child(node, tag));
  const value = (holder: TreeNode, tag: string): ReturnType<typeof game.live> =>
    game.live(child(holder, tag), undefined);
  selectFor(object, node, undefined, game);
  if (object !== undefined && position)
    report.add("conflicting-parts", position.source, "a <camera> follows an object or has a position, not both");
  if (object === undefined && !damage.nodes.has(node)) {
    if (slack)
      report.add("missing-attribute", slack.source, 'slack is for following, so this <camera> needs object="…"');
    else if (!position && !offset)
      report.add("missing-attribute", node.source, 'a <camera> needs object="…", position="…" or offset="…"');
  }
  const tracking = defined({
    position: position && { x: value(position, "x"), y: value(position, "y") },
    slack: slack && { x: value(slack, "width"), y: value(slack, "height") },
    lag: lag && value(node, "lag"),
    offset: offset && drawn.pairOf(offset),
    source: node.source,
  });
  return defined({ camera: object, tracking: node.children.length > 0 ? tracking : undefined });
}
