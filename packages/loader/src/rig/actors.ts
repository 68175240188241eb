import type { Actor, Step, TreeNode } from "@tagcade/model";
import type { Faults } from "../diagnostics/damage.js";
import type { Report } from "../diagnostics/report.js";
import { didYouMean } from "../diagnostics/suggest.js";
import { clip, quote } from "../diagnostics/wording.js";
import { byName } from "../tree/declared-names.js";
import { child, fieldsOf } from "../tree/nodes.js";
import type { Addresses } from "./addresses.js";
import { vectorIn } from "./properties.js";

/** `puppet` is an index into the rig's parts, or -1 if it was not found. */
export function defineActor(node: TreeNode, puppet: number, addresses: Addresses, faults: Faults): Actor {
  const { report, damage } = faults;
  const named = byName(node.children, "action", report);
  const indexes = new Map([...named.keys()].map((name, index) => [name, index]));

  function actionOf(at: TreeNode): number {
    const { action } = fieldsOf<{ action: string }>(at);
    if (action !== undefined && !indexes.has(action) && !damage.names.has(action)) {
      const message = (): string =>
        `this actor has no action ${quote(action)}${didYouMean(action, () => indexes.keys())}`;
      report.add("unknown-action", at.source, message, action);
    }
    return indexes.get(action ?? "") ?? -1;
  }

  function defineStep(step: TreeNode): Step {
    const { tag: type } = step;
    if (type === "wait") return { type, frames: step.value as number };
    if (type === "perform") return { type, action: actionOf(step) };
    const { joint: path, frames = 0 } = fieldsOf<{ joint: string; frames: number }>(step);
    const joint = path === undefined || puppet < 0 ? -1 : addresses.need(path, puppet, "joint", step);
    if (type === "turn") return { type, joint, by: vectorIn(step, "by", faults) };
    if (type === "pose") return { type, joint, angles: vectorIn(step, "angles", faults), frames };
    return { type: type === "learn" ? type : "reach", joint, target: vectorIn(step, "target", faults), frames };
  }

  const actions = [...named].map(([name, { children }]) => ({ name, steps: children.map(defineStep) }));
  checkCircles(actions, [...named.values()], report);
  const repeat = child(node, "repeat");
  return { actions, ...(repeat && { repeat: actionOf(repeat) }) };
}

const LINKS_SHOWN = 12;

/** On a stack of its own, since a chain of actions may be as long as the file. */
function checkCircles(actions: Actor["actions"], nodes: readonly TreeNode[], report: Report): void {
  /** For each action that was met, its place on the stack, or -1 once it is done. */
  const depths = new Map<number, number>();
  const stack: { action: number; next: number }[] = [];
  const enter = (action: number): void => {
    if (!depths.has(action)) depths.set(action, stack.push({ action, next: 0 }) - 1);
  };
  for (const start of actions.keys()) {
    enter(start);
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const at = nodes[top.action]?.children[top.next];
      const step = actions[top.action]?.steps[top.next++];
      if (!step || !at) {
        depths.set(top.action, -1);
        stack.pop();
      } else if (step.type === "perform") {
        const depth = depths.get(step.action) ?? -1;
        if (depth >= 0) {
          const names = stack.slice(depth, depth + LINKS_SHOWN).map(({ action }) => clip(actions[action]?.name ?? ""));
          const circle = [...names, ...(stack.length > depth + LINKS_SHOWN ? ["…"] : []), names[0]].join(" -> ");
          report.add(
            "circular-action",
            at.source,
            `these actions perform one another in a circle: ${circle}; use <repeat> to go on for ever`,
          );
        }
        enter(step.action);
      }
    }
  }
}
