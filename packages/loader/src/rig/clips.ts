import type { Clip, ClipEnd, NodeValues, Part, Track, TreeNode, Vector3 } from "@tagcade/model";
import type { Faults } from "../diagnostics/damage.js";
import type { Report } from "../diagnostics/report.js";
import { list, place, quote } from "../diagnostics/wording.js";
import { FARTHEST } from "../expressions/ranges.js";
import { childrenOf, fieldsOf } from "../tree/nodes.js";
import type { Addresses } from "./addresses.js";

/** A `<clip>` of the puppet at that index. */
export function defineClip(node: TreeNode, puppet: number, addresses: Addresses, faults: Faults): Clip {
  const { name = "", end = "stop" } = fieldsOf<{ name: string; end: ClipEnd }>(node);
  const firsts = new Map<number, TreeNode>();
  const tracks = childrenOf(node, "track").map((track): Track => {
    const { joint: path, ease = "linear" } = fieldsOf<NodeValues["track"]>(track);
    const joint = path === undefined ? -1 : addresses.need(path, puppet, "joint", track);
    const first = firsts.get(joint);
    if (first && joint >= 0)
      faults.report.add(
        "duplicate-child",
        track.source,
        `this joint has a track already, at ${place(first.source)}`,
        path,
      );
    firsts.set(joint, track);
    const keys = keysOf(track, faults);
    const [times, values] = [keys.map(({ at }) => at), keys.flatMap(({ value }) => value)];
    return { joint: joint - puppet, property: "angles", between: ease, times, values };
  });
  return { name, end, seconds: tracks.reduce((most, { times }) => Math.max(most, times.at(-1) ?? 0), 0), tracks };
}

/** The `<key>`s of a track or a `<learn>`. Their times must rise. */
export function keysOf(holder: TreeNode, { report, damage }: Faults): { at: number; value: Vector3 }[] {
  let before: number | undefined;
  return childrenOf(holder, "key").flatMap((key) => {
    if (damage.nodes.has(key)) return [];
    const { at, value } = key.value as NodeValues["angles-key"];
    const refuse = (message: string): void => report.add("out-of-range", key.source, message);
    if (at < 0 || at > FARTHEST) refuse(`this key is at ${at} seconds, and must be from 0 to 1e9`);
    else if (before !== undefined && at <= before)
      refuse(`this key is at ${at} seconds, and the one before it at ${before}; times must rise`);
    if (value.some((half) => Math.abs(half) > FARTHEST)) refuse("the numbers of a <key> must be from -1e9 to 1e9");
    before = at;
    return { at, value };
  });
}

/** The clips that a part has. */
export function clipsOf(part: Part | undefined, all: readonly Clip[] = []): Clip[] {
  return part?.kind === "puppet" ? (part.clips ?? []).flatMap((index) => all[index] ?? []) : [];
}

/** Refuses a name that none of a puppet's clips has. */
export function checkClip(name: string, clips: readonly Clip[], at: TreeNode, report: Report): void {
  if (clips.some((clip) => clip.name === name)) return;
  const names = (): string =>
    list(
      clips.map((clip) => quote(clip.name)),
      "and",
      MOST_LISTED,
    ) || "none";
  report.add("unknown-clip", at.source, () => `this puppet has no clip ${quote(name)}; it has ${names()}`, name);
}

const MOST_LISTED = 24;
