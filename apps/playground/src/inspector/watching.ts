// Which live values go with a row.

import type { Game, World } from "@tagcade/core";
import { activityOf } from "./activity.js";
import { globalValues, jointValues, listValues, objectValues, textsIn } from "./live-values.js";
import type { Live } from "./live-view.js";
import { fieldOf } from "./nodes.js";
import type { Entry, Outline } from "./outline.js";

const NOTHING: Live = { values: [], activity: [] };

/** The list that a row is, or is in. */
export const listOf = (entry: Entry | undefined): string | undefined =>
  entry?.chain[1]?.tag === "list" ? fieldOf(entry.chain[1], "name") : undefined;

/** `firstItem` tells where a list is to be read from. */
export function watcherOf(
  subject: Game | World,
  outline: Outline,
  entry: Entry | undefined,
  firstItem: () => number,
): () => Live {
  if (!("press" in subject)) return worldWatcher(subject, outline, entry);
  const texts = textsIn(outline.root.node);
  const list = listOf(entry);
  if (list !== undefined) return () => ({ ...NOTHING, values: listValues(subject, list, texts, firstItem()) });
  if (!entry || entry.chain.length === 1 || ["variables", "kept"].includes(entry.chain[1]?.tag ?? ""))
    return () => ({ values: globalValues(subject, texts), activity: activityOf(subject) });

  const holder = holderOf(outline, entry);
  const owners =
    holder?.node.tag === "state" ? new Set([fieldOf(holder.node, "name")]) : holder && outline.namesUnder(holder);
  const [only, another] = entry.objects;
  return () => ({
    values: only && !another ? objectValues(subject, only.name) : [],
    activity: owners ? activityOf(subject, (owner) => owners.has(owner)) : [],
  });
}

/** The object, member, group or state that a row is, or is in. */
function holderOf(outline: Outline, entry: Entry): Entry | undefined {
  if (entry.isOneOfSeveral) return entry;
  const level = entry.chain.findLastIndex(({ tag }) => ["object", "member", "group", "state"].includes(tag));
  return level < 0 ? undefined : outline.byId(entry.id.split("/", level + 1).join("/"));
}

function worldWatcher(world: World, outline: Outline, entry: Entry | undefined): () => Live {
  if (!entry || entry.chain.length === 1) return () => ({ ...NOTHING, activity: activityOf(world) });
  const path = outline.pathOf(entry);
  const isJoint = entry.isPart && outline.partOf(entry)?.kind === "joint";
  const isKin = (puppet: string): boolean => `${path}.`.startsWith(`${puppet}.`) || puppet.startsWith(`${path}.`);
  return () => ({
    values: isJoint ? jointValues(world, entry.part, path) : [],
    activity: activityOf(world, path ? isKin : undefined),
  });
}
