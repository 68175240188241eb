import type { Actor, Clip, ClipEnd, Expression, Tell, TreeNode } from "@tagcade/model";
import { didYouMean } from "../diagnostics/suggest.js";
import { list, quote, tagged } from "../diagnostics/wording.js";
import { SELF } from "../expressions/written.js";
import { type Draft, subject } from "../groups/draft.js";
import { mayBePuppet } from "../groups/rigs.js";
import { splits } from "../names/built-in.js";
import { checkClip, clipsOf } from "../rig/clips.js";
import type { DefinedRig } from "../rig/define-rig.js";
import { child, fieldsOf } from "../tree/nodes.js";
import type { Needs } from "../values/needs.js";
import type { ExpandedGame } from "./expanded-game.js";
import { selectFor } from "./references.js";

interface Attributes {
  readonly to: string;
  readonly message: Tell["message"];
  readonly action: string;
  readonly clip: string;
  readonly end: ClipEnd;
}

/** What each message takes. It needs the first. */
const DATA: Readonly<Record<Tell["message"], readonly string[]>> = {
  turn: ["by"],
  pose: ["angles", "frames"],
  reach: ["target", "frames"],
  perform: ["action"],
  play: ["clip", "frames", "speed", "end"],
  stop: ["clip", "frames"],
};

const ATTRIBUTES = ["action", "clip", "end"] as const;

const isToPuppet = (node: TreeNode): boolean => ["play", "stop"].includes(fieldsOf<Attributes>(node).message ?? "");

export function defineTell(node: TreeNode, needs: Needs | undefined, game: ExpandedGame): Partial<Tell> {
  const { to, message, action, clip, end } = fieldsOf<Attributes>(node);
  if (to === undefined || message === undefined) return {};
  if (!game.damage.nodes.has(node)) checkData(node, message, game);
  const address = addressOf(to, node, needs, game);
  const live = (holder: TreeNode | undefined, tag: string): Expression => game.live(child(holder, tag), needs);
  const frames = child(node, "frames") ? live(node, "frames") : 0;
  if (message === "turn") return { ...address, message, by: live(node, "by") };
  if (message === "pose") return { ...address, message, angles: live(node, "angles"), frames };
  if (message === "perform") return { ...address, message, action };
  if (message === "stop") return { ...address, message, clip, frames };
  if (message === "play")
    return {
      ...address,
      message,
      clip,
      frames,
      speed: child(node, "speed") ? live(node, "speed") : 1,
      ...(end && { end }),
    };
  const target = child(node, "target");
  return { ...address, message, target: { x: live(target, "x"), y: live(target, "y") }, frames };
}

function checkData(node: TreeNode, message: Tell["message"], { report }: ExpandedGame): void {
  const names = DATA[message];
  const [needed = ""] = names;
  const fields = fieldsOf<Record<string, unknown>>(node);
  const spelt = (name: string): string => (ATTRIBUTES.some((each) => each === name) ? `${name}="…"` : tagged(name));
  const takes = message === "perform" ? `only ${spelt(needed)}` : list(names.map(spelt), "and");
  const stranger = node.children.find(({ tag }) => !names.includes(tag));
  const surplus = ATTRIBUTES.find((name) => fields[name] !== undefined && !names.includes(name));
  const refuse = (at: TreeNode, fault: string, near?: string): void =>
    report.add("bad-message", at.source, `the message "${message}" ${fault}`, near);
  if (stranger) refuse(stranger, `has no ${tagged(stranger.tag)}; it takes ${takes}`);
  else if (surplus) refuse(node, `has no ${surplus}; it takes ${takes}`, surplus);
  else if (!child(node, needed) && fields[needed] === undefined) refuse(node, `needs ${spelt(needed)}`);
}

/** Splits a path into its objects and the rest. Names hold dots, so the longest owner that has such a part wins. */
function addressOf(
  path: string,
  node: TreeNode,
  needs: Needs | undefined,
  game: ExpandedGame,
): Pick<Tell, "object" | "to"> | undefined {
  const { scope, rigs, report } = game;
  const isObject = path === SELF || scope.isOther(path) || scope.first(path) !== undefined;
  const isRoot = isToPuppet(node) && (isObject || !path.includes("."));
  const ways = isRoot ? [{ owner: path, name: "" }] : splits(path);
  const owned = ways.filter(({ owner }) => owner === SELF || scope.isOther(owner) || scope.first(owner));
  const leads = owned.find(({ owner, name }) => {
    const draft = scope.first(owner);
    return draft && rigs.of(draft)?.addresses.find(name, 0).length;
  });
  const way = leads ?? owned[0] ?? ways.at(-1);
  if (!way || (!leads && !isRoot && scope.first(path))) {
    const message = `${quote(path)} names no joint or actor; write the object's name, a dot, and a path in its puppet`;
    report.add("unknown-path", node.source, message, path);
    return undefined;
  }
  const { owner: object, name: to } = way;
  const check = (draft: Draft): void => checkPart(draft, to, node, game);
  if (object === SELF) needs?.looks.push(check);
  else if (scope.isOther(object)) {
    // Which puppet is touched is known only while playing, so each that has such a part must take the message.
    const having = rigs.list.filter(({ addresses }) => isRoot || addresses.find(to, 0).length > 0);
    if (isRoot)
      checkClipOf(
        having.flatMap(({ rig }) => clipsOf(rig.parts[0], rig.clips)),
        node,
        game,
      );
    else for (const rig of having) checkAddress(rig, to, node, game);
    if (having.length === 0 && !isRoot)
      report.add("unknown-path", node.source, `no puppet has the path ${quote(to)}`, path);
  }
  let checked: Draft["looks"] | undefined;
  for (const draft of selectFor(object, node, needs, game) ?? []) {
    if (draft.looks !== checked) check(draft);
    checked = draft.looks;
  }
  return { object, to };
}

function checkPart(draft: Draft, path: string, node: TreeNode, game: ExpandedGame): void {
  const { rigs, report } = game;
  const { to } = fieldsOf<Attributes>(node);
  if (!mayBePuppet(draft)) {
    report.add(
      "bad-message",
      node.source,
      () => `${subject(draft, node)} is no puppet, so it cannot be told anything`,
      to,
    );
  }
  const rig = draft.traits.damaged ? undefined : rigs.of(draft);
  if (rig) checkAddress(rig, path, node, game);
}

function checkClipOf(clips: readonly Clip[], node: TreeNode, { report, damage }: ExpandedGame): void {
  const { clip } = fieldsOf<Attributes>(node);
  if (clip !== undefined && !damage.names.has(clip)) checkClip(clip, clips, node, report);
}

function checkAddress({ rig, addresses }: DefinedRig, path: string, node: TreeNode, game: ExpandedGame): void {
  const { report, damage } = game;
  const { to, message, action } = fieldsOf<Attributes>(node);
  if (isToPuppet(node)) {
    const puppet = rig.parts[path === "" ? 0 : addresses.need(path, 0, "puppet", node, to)];
    if (puppet) checkClipOf(clipsOf(puppet, rig.clips), node, game);
    return;
  }
  const part = addresses.parts[addresses.need(path, 0, message === "perform" ? "actor" : "joint", node, to)];
  if (part?.kind !== "behaviour" || action === undefined || damage.names.has(action)) return;
  const names = (part.value as Actor).actions.map(({ name }) => name);
  if (names.includes(action)) return;
  const fault = (): string =>
    `the actor ${quote(path)} has no action ${quote(action)}${didYouMean(action, () => names)}`;
  report.add("unknown-action", node.source, fault, action);
}
