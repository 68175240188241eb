import type { Actor, Expression, Tell, TreeNode } from "@tagcade/model";
import { didYouMean } from "../diagnostics/suggest.js";
import { list, quote, tagged } from "../diagnostics/wording.js";
import { SELF } from "../expressions/written.js";
import { type Draft, subject } from "../groups/draft.js";
import { mayBePuppet } from "../groups/rigs.js";
import { splits } from "../names/built-in.js";
import type { Addresses } from "../rig/addresses.js";
import { child, fieldsOf } from "../tree/nodes.js";
import type { Needs } from "../values/needs.js";
import type { ExpandedGame } from "./expanded-game.js";
import { selectFor } from "./references.js";

interface Attributes {
  readonly to: string;
  readonly message: Tell["message"];
  readonly action: string;
}

/** The children that each message takes. It needs the first. */
const DATA = { turn: ["by"], pose: ["angles", "frames"], reach: ["target", "frames"], perform: [] as string[] };

export function defineTell(node: TreeNode, needs: Needs | undefined, game: ExpandedGame): Partial<Tell> {
  const { to, message, action } = fieldsOf<Attributes>(node);
  if (to === undefined || message === undefined) return {};
  if (!game.damage.nodes.has(node)) checkData(node, message, action, game);
  const address = addressOf(to, node, needs, game);
  const live = (holder: TreeNode | undefined, tag: string): Expression => game.live(child(holder, tag), needs);
  const frames = child(node, "frames") ? live(node, "frames") : 0;
  if (message === "turn") return { ...address, message, by: live(node, "by") };
  if (message === "pose") return { ...address, message, angles: live(node, "angles"), frames };
  if (message === "perform") return { ...address, message, action };
  const target = child(node, "target");
  return { ...address, message, target: { x: live(target, "x"), y: live(target, "y") }, frames };
}

function checkData(
  node: TreeNode,
  message: Tell["message"],
  action: string | undefined,
  { report }: ExpandedGame,
): void {
  const tags = DATA[message];
  const [needed] = tags;
  const takes = needed ? list(tags.map(tagged), "and") : 'only action="…"';
  const stranger = node.children.find(({ tag }) => !tags.includes(tag));
  const refuse = (at: TreeNode, fault: string, near?: string): void =>
    report.add("bad-message", at.source, `the message "${message}" ${fault}`, near);
  if (stranger) refuse(stranger, `has no ${tagged(stranger.tag)}; it takes ${takes}`);
  else if (needed && action !== undefined) refuse(node, `has no action; it takes ${takes}`, "action");
  else if (needed ? !child(node, needed) : action === undefined)
    refuse(node, `needs ${needed ? tagged(needed) : 'action="…"'}`);
}

/** Splits a path into its objects and the rest. Names hold dots, so the longest owner that has such a part wins. */
function addressOf(
  path: string,
  node: TreeNode,
  needs: Needs | undefined,
  game: ExpandedGame,
): Pick<Tell, "object" | "to"> | undefined {
  const { scope, rigs, report } = game;
  const ways = splits(path);
  const owned = ways.filter(({ owner }) => owner === SELF || scope.isOther(owner) || scope.first(owner));
  const leads = owned.find(({ owner, name }) => {
    const draft = scope.first(owner);
    return draft && rigs.of(draft)?.addresses.find(name, 0).length;
  });
  const way = leads ?? owned[0] ?? ways.at(-1);
  if (!way || (!leads && scope.first(path))) {
    const message = `${quote(path)} names no joint or actor; write the object's name, a dot, and a path in its puppet`;
    report.add("unknown-path", node.source, message, path);
    return undefined;
  }
  const { owner: object, name: to } = way;
  const check = (draft: Draft): void => checkPart(draft, to, node, game);
  if (object === SELF) needs?.looks.push(check);
  else if (scope.isOther(object)) {
    // Which puppet is touched is known only while playing, so each that has such a part must take the message.
    const having = rigs.list.filter(({ addresses }) => addresses.find(to, 0).length > 0);
    for (const { addresses } of having) checkAddress(addresses, to, node, game);
    if (having.length === 0) report.add("unknown-path", node.source, `no puppet has the path ${quote(to)}`, path);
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
  const addresses = draft.traits.damaged ? undefined : rigs.of(draft)?.addresses;
  if (addresses) checkAddress(addresses, path, node, game);
}

function checkAddress(addresses: Addresses, path: string, node: TreeNode, { report, damage }: ExpandedGame): void {
  const { to, message, action } = fieldsOf<Attributes>(node);
  const part = addresses.parts[addresses.need(path, 0, message === "perform" ? "actor" : "joint", node, to)];
  if (part?.kind !== "behaviour" || action === undefined || damage.names.has(action)) return;
  const names = (part.value as Actor).actions.map(({ name }) => name);
  if (names.includes(action)) return;
  const fault = (): string =>
    `the actor ${quote(path)} has no action ${quote(action)}${didYouMean(action, () => names)}`;
  report.add("unknown-action", node.source, fault, action);
}
