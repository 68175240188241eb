import type { Actor, Clip, NodeValues, Step, TreeNode } from "@tagcade/model";
import type { Faults } from "../diagnostics/damage.js";
import type { Report } from "../diagnostics/report.js";
import { didYouMean } from "../diagnostics/suggest.js";
import { clip, quote } from "../diagnostics/wording.js";
import { byName } from "../tree/declared-names.js";
import { child, fieldsOf } from "../tree/nodes.js";
import type { Addresses } from "./addresses.js";
import { checkClip, keysOf } from "./clips.js";
import { vectorIn } from "./properties.js";

/** `puppet` is an index into the rig's parts, or -1 if it was not found. `clips` are that puppet's, if they are all known. */
export function defineActor(
  node: TreeNode,
  puppet: number,
  clips: readonly Clip[] | undefined,
  addresses: Addresses,
  faults: Faults,
): Actor {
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

  function defineClipStep(type: "play" | "stop", step: TreeNode): Step {
    const { clip: name, frames: fade = 0, speed = 1, end } = fieldsOf<NodeValues["play-step"]>(step);
    if (name !== undefined && clips && !damage.names.has(name)) checkClip(name, clips, step, report);
    if (speed < 0) report.add("out-of-range", step.source, `the speed is ${speed}, and must be 0 or more`, "speed");
    const told = { puppet, clip: name ?? "", fade };
    return type === "stop" ? { type, ...told } : { type, ...told, speed, ...(end && { end }) };
  }

  function defineStep(step: TreeNode): Step {
    const { tag: type } = step;
    if (type === "wait") return { type, frames: step.value as number };
    if (type === "perform") return { type, action: actionOf(step) };
    if (type === "play" || type === "stop") return defineClipStep(type, step);
    const { joint: path, frames = 0, clip: learnt } = fieldsOf<NodeValues["reach-step"]>(step);
    const joint = path === undefined || puppet < 0 ? -1 : addresses.need(path, puppet, "joint", step);
    if (type === "turn") return { type, joint, by: vectorIn(step, "by", faults) };
    if (type === "pose") return { type, joint, angles: vectorIn(step, "angles", faults), frames };
    const key = child(step, "key");
    if (!damage.nodes.has(step)) checkKeys(step, learnt, key, report);
    if (key) {
      const keys = keysOf(step, faults).map(({ at, value }) => ({ at, target: value }));
      return { type: "learn-path", puppet, clip: learnt ?? "", joint, keys };
    }
    return { type: type === "learn" ? type : "reach", joint, target: vectorIn(step, "target", faults), frames };
  }

  const actions = [...named].map(([name, { children }]) => ({ name, steps: children.map(defineStep) }));
  checkCircles(actions, [...named.values()], report);
  const repeat = child(node, "repeat");
  return { actions, ...(repeat && { repeat: actionOf(repeat) }) };
}

/** Keys, and a clip to make of them, go together, and only in a `<learn>`. */
function checkKeys(step: TreeNode, learnt: string | undefined, key: TreeNode | undefined, report: Report): void {
  const refuse = (message: string): void => report.add("conflicting-parts", step.source, message);
  if (learnt === undefined && !key) return;
  if (step.tag !== "learn") refuse("a <reach> has one target; to make a clip of several, write <learn>");
  else if (learnt === undefined) refuse('a <learn> with <key>s needs clip="…", a name for the clip that it makes');
  else if (!key) refuse('a <learn> with a clip holds its targets as keys, as in <key at="0">9 6</key>');
  else if (child(step, "frames"))
    refuse("a <learn> with a clip takes no time, and so no frames; its keys have the times");
}

/** The `<learn>`s of an actor that make clips, each with its clip's name. */
export function learningIn({ children }: TreeNode): [name: string, step: TreeNode][] {
  return children
    .flatMap((action) => action.children)
    .flatMap((step): [string, TreeNode][] => {
      const { clip: name } = fieldsOf<{ clip: string }>(step);
      return step.tag === "learn" && name !== undefined ? [[name, step]] : [];
    });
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
