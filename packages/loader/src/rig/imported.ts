import {
  anglesOf,
  type Clip,
  type Gib,
  type Joint,
  type Part,
  type PuppetFile,
  type Source,
  type Vector3,
} from "@tagcade/model";
import { IVORY } from "./gibs.js";

/** All but ASCII letters, digits, `_` and `-` becomes `_`. */
export const safeName = (name: string): string => name.replace(/[^\w-]/gu, "_");

/** The name of a puppet that gives none. */
export const stemOf = (file: string): string => safeName(file.replace(/^.*[/\\]/, "").replace(/\.[^.]*$/, ""));

/** What the includes of one file share, in one rig. */
export interface Imported {
  /** For each joint, an index into the rig's gibs, if it has bones. */
  readonly gibs: readonly (number | undefined)[];
  /** Indexes into the rig's clips. */
  readonly clips: readonly number[];
}

/** Adds a file's gibs and clips to those of a rig. */
export function shareImported({ joints, clips }: PuppetFile, allGibs: Gib[], allClips: Clip[]): Imported {
  const outputs = joints.map((): Vector3[] => []);
  for (const { parent, position } of joints) outputs[parent]?.push(position);
  const gibs = joints.map(({ end }, index) => {
    const ends = outputs[index]?.length ? outputs[index] : end && [end];
    return ends && allGibs.push({ outputs: ends, color: IVORY }) - 1;
  });
  /** For each name that is taken, the number to try next after it. */
  const taken = new Map<string, number>();
  function nameOf(given: string): string {
    const base = safeName(given);
    let [name, number] = [base, taken.get(base) ?? 2];
    while (taken.has(name)) name = `${base}_${number++}`;
    taken.set(name, 2).set(base, number);
    return name;
  }
  return {
    gibs,
    clips: clips.map(
      ({ name, seconds, tracks }) => allClips.push({ name: nameOf(name), end: "stop", seconds, tracks }) - 1,
    ),
  };
}

/** The parts of a file's joints, which must follow those of their puppet at once. */
export function importedJoints(
  { joints }: PuppetFile,
  { gibs }: Imported,
  puppet: number,
  source: Source,
): (Part & Joint)[] {
  return joints.map(({ name, parent, position, rotation, size }, index) => ({
    kind: "joint",
    parent: puppet + 1 + parent,
    name: safeName(name),
    position,
    orientation: anglesOf(rotation),
    rotation,
    ...(size?.some((half) => half !== 1) && { size }),
    ...(gibs[index] !== undefined && { gib: gibs[index] }),
    source,
  }));
}
