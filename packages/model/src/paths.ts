import type { Part } from "./definition/rig.js";

/** The paths of one rig. Parts are indexes. */
export interface Paths {
  /** The full path of a part. */
  of(part: number): string;
  /**
   * What a path names under `from`: the part whose full path it is, or else each one that it is a shortening of.
   * From the root of a world a shortening keeps the first name. From any other part, that part stands for it.
   */
  find(path: string, from?: number): number[];
  /** Every match of a path, with or without its numbers. */
  select(path: string, from?: number): number[];
  /** Says why `find` did not give one part, and what there is. */
  explain(path: string, from?: number): string;
}

/** How many paths a message lists. */
const LISTED = 12;

const fullName = ({ name, number }: Part): string | undefined => (number === undefined ? name : `${name}.${number}`);

export function indexPaths(parts: readonly Part[]): Paths {
  const parentOf = (part: number): number => parts[part]?.parent ?? -1;
  /** For each part, the index past all that is under it. */
  const ends = Int32Array.from(parts, (_, index) => index + 1);
  for (let part = parts.length - 1; part > 0; part--)
    ends[parentOf(part)] = Math.max(ends[parentOf(part)] ?? 0, ends[part] ?? 0);
  /** For each part, itself if it has a name, or else the nearest above it that has, or the root. */
  const anchors = new Int32Array(parts.length);
  const children = new Map<string, number>();
  parts.forEach((part, index) => {
    const above = anchors[part.parent] ?? 0;
    anchors[index] = part.name === undefined ? above : index;
    if (part.name !== undefined) children.set(`${above} ${fullName(part)}`, index);
  });

  function of(part: number): string {
    const names: string[] = [];
    for (let at = part; at >= 0; at = parentOf(at)) {
      const name = fullName(parts[at] as Part);
      if (name !== undefined) names.push(name);
    }
    return names.reverse().join(".");
  }

  /** Names may hold dots, so each dot may or may not end one. */
  function descend(anchor: number, path: string): number | undefined {
    let found = children.get(`${anchor} ${path}`);
    for (let dot = path.indexOf("."); found === undefined && dot >= 0; dot = path.indexOf(".", dot + 1)) {
      const child = children.get(`${anchor} ${path.slice(0, dot)}`);
      if (child !== undefined) found = descend(child, path.slice(dot + 1));
    }
    return found;
  }

  function shortenings(path: string, from: number, numbersOptional: boolean): number[] {
    const wanted = `${path}.`;
    const keepsFirst = from === 0 && parts[0]?.kind === "world";
    const found: number[] = [];
    /** For each part, how much of the path the names down to it can have used. */
    const used = new Map<number, readonly number[]>([[from, [0]]]);
    for (let index = from + 1; index < (ends[from] ?? 0); index++) {
      const part = parts[index] as Part;
      const before = used.get(part.parent) ?? [];
      const names =
        part.name === undefined ? [] : [`${fullName(part)}.`, ...(numbersOptional ? [`${part.name}.`] : [])];
      const after = before.flatMap((at) =>
        names.filter((name) => wanted.startsWith(name, at)).map(({ length }) => at + length),
      );
      if (after.includes(wanted.length)) found.push(index);
      const skipped = keepsFirst && names.length > 0 ? before.filter((at) => at > 0) : before;
      if (after.length + skipped.length === 0) index = (ends[index] ?? 0) - 1;
      else used.set(index, after.length === 0 ? skipped : [...new Set([...skipped, ...after])]);
    }
    return found;
  }

  function find(path: string, from = 0): number[] {
    const exact = descend(anchors[from] ?? 0, path);
    if (exact !== undefined && exact > from && exact < (ends[from] ?? 0)) return [exact];
    const short = shortenings(path, from, false);
    // Inside an included file, an author cannot know which numbers its parts will get.
    return short.length > 0 || from === 0 ? short : shortenings(path, from, true);
  }

  function list(found: readonly number[]): string {
    const more = found.length > LISTED ? `, and ${found.length - LISTED} more` : "";
    return found.slice(0, LISTED).map(of).join(", ") + more;
  }

  function explain(path: string, from = 0): string {
    const strict = find(path, from);
    const matches = strict.length > 0 ? strict : shortenings(path, from, true);
    if (matches.length > 0) return `"${path}" could be ${list(matches)}; give the one that you mean`;
    const named: number[] = [];
    for (let part = from + 1; part < (ends[from] ?? 0); part++) if (anchors[part] === part) named.push(part);
    const alike = named.filter((part) => `.${path}`.endsWith(`.${parts[part]?.name}`));
    if (alike.length > 0) return `nothing has the path "${path}"; did you mean ${list(alike)}?`;
    return `nothing has the path "${path}"; ${named.length > 0 ? `there is ${list(named)}` : "nothing here has a name"}`;
  }

  return { of, find, select: (path, from = 0) => shortenings(path, from, true), explain };
}
