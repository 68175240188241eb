// What `tree` and `expand` say of clips and imported puppets, in place of their keys and joints.

import {
  type GameDefinition,
  indexPaths,
  type Rig,
  type Source,
  type TreeNode,
  type WorldDefinition,
} from "@tagcade/model";

const MOST_LISTED = 8;

const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? "" : "s"}`;
const keyOf = ({ file, line, column }: Source): string => `${line}:${column}:${file}`;
const showSeconds = (seconds: number): string => String(Math.round(seconds * 1000) / 1000);

/** Headings, and a row for each clip of each puppet. */
export function clipRows({ parts, clips = [] }: Rig): string[][] {
  const paths = indexPaths(parts);
  const rows = parts.flatMap((part, index) =>
    (part.kind === "puppet" ? (part.clips ?? []) : [])
      .flatMap((clip) => clips[clip] ?? [])
      .map(({ name, seconds, tracks, end, isLearnt }) => [
        paths.of(index) || "-",
        name,
        ...(isLearnt ? ["?", "learnt"] : [showSeconds(seconds), String(tracks.length)]),
        end,
      ]),
  );
  return [["PUPPET", "CLIP", "SECONDS", "TRACKS", "END"], ...rows];
}

/** By the place of each imported puppet, how many joints it has, and which clips. */
function importsOf(rigs: readonly Rig[]): Map<string, string> {
  const found = new Map<string, string>();
  for (const { parts, clips = [] } of rigs) {
    const isImported = (index: number): boolean => "rotation" in (parts[index] ?? {});
    for (const [index, part] of parts.entries()) {
      if (part.kind !== "puppet" || !isImported(index + 1) || found.has(keyOf(part.source))) continue;
      let joints = 1;
      while (isImported(index + 1 + joints)) joints++;
      const names = (part.clips ?? []).flatMap((clip) => (clips[clip]?.isLearnt ? [] : (clips[clip]?.name ?? [])));
      const listed = [...names.slice(0, MOST_LISTED), ...(names.length > MOST_LISTED ? ["…"] : [])].join(", ");
      found.set(
        keyOf(part.source),
        `${counted(joints, "joint")}, ${counted(names.length, "clip")}${listed && `: ${listed}`}`,
      );
    }
  }
  return found;
}

/** Gives the words that stand for all that is under a node, if it is one to show briefly. */
export function createBriefs(definition: GameDefinition | WorldDefinition): (node: TreeNode) => string | undefined {
  const imports = importsOf("parts" in definition ? [definition] : (definition.rigs ?? []));
  return ({ type, children, source }) => {
    if (type === "imported-puppet") return imports.get(keyOf(source));
    const times = type === "track" ? children.flatMap(({ value }) => Object(value).at ?? []) : [];
    return times.length > 0 ? `${counted(times.length, "key")}, until ${showSeconds(times.at(-1))} s` : undefined;
  };
}
