import { FIELDS, type GlobalReference, type ObjectReference, type Size, type TreeNode } from "@tagcade/model";
import type { Checking } from "../checking.js";
import { didYouMean, nearest } from "../diagnostics/suggest.js";
import { quote } from "../diagnostics/wording.js";
import { type Draft, subject } from "../groups/draft.js";
import type { Expansion } from "../groups/expand.js";
import { isOwn, SELF } from "../values/written.js";

/** What a name in an expression means. NaN if it means nothing, which has been reported. */
export type Binding = number | GlobalReference | ObjectReference;

/** The naming rules, for one game. */
export interface Scope {
  readonly globals: ReadonlyMap<string, TreeNode>;
  /** A name that starts with `self.` is only split, since its meaning depends on the object: see `checkOwn`. */
  bind(name: string, at: TreeNode): Binding;
  /** False, with an error, unless the object has that variable or field. */
  checkOwn(draft: Draft, name: string, at: TreeNode): boolean;
  first(name: string): Draft | undefined;
  /** The objects that an `object` attribute selects. Undefined, with an error, if there are none. */
  select(name: string, at: TreeNode): Iterable<Draft> | undefined;
  /** The objects of a class. Undefined, with a warning, if there are none. */
  ofClass(name: string, at: TreeNode): readonly Draft[] | undefined;
}

export function constantsOf({ width, height }: Size): Map<string, number> {
  return new Map([
    ["pi", Math.PI],
    ["window.left", 0],
    ["window.top", 0],
    ["window.right", width],
    ["window.bottom", height],
    ["window.width", width],
    ["window.height", height],
    ["window.width.center", width / 2],
    ["window.height.center", height / 2],
  ]);
}

/** A hint is not worth a search of 200,000 objects for each of 500 errors. */
const OWNERS_TRIED = 5000;

export const isField = (name: string): boolean => (FIELDS as readonly string[]).includes(name);

/** Each way to read a name as an owner and the rest, the longest owner first. */
export function splits(name: string): ObjectReference[] {
  const ways: ObjectReference[] = [];
  for (let dot = name.lastIndexOf("."); dot > 0; dot = name.lastIndexOf(".", dot - 1)) {
    ways.push({ op: "object", owner: name.slice(0, dot), name: name.slice(dot + 1) });
  }
  return ways;
}

export function createScope(
  constants: ReadonlyMap<string, number>,
  globals: ReadonlyMap<string, TreeNode>,
  { drafts, names }: Pick<Expansion, "drafts" | "names">,
  { report, damage }: Checking,
): Scope {
  let classes: Map<string, Draft[]> | undefined;
  const allClasses = (): ReadonlyMap<string, readonly Draft[]> => {
    classes ??= byClass(drafts);
    return classes;
  };
  const first = (name: string): Draft | undefined => drafts[names.get(name)?.start ?? -1];

  const wasLost = (name: string): boolean =>
    damage.names.size > 0 && (damage.names.has(name) || splits(name).some(({ owner }) => damage.names.has(owner)));

  function bind(name: string, at: TreeNode): Binding {
    const constant = constants.get(name);
    if (constant !== undefined) return constant;
    if (globals.has(name)) return { op: "global", name };
    if (isOwn(name)) return { op: "object", owner: SELF, name: name.slice(SELF.length + 1) };
    const ways = splits(name).filter(({ owner }) => names.has(owner));
    const found =
      ways.find((way) => first(way.owner)?.traits.variables.has(way.name)) ?? ways.find((way) => isField(way.name));
    if (found) return found;
    if (wasLost(name) || ways.some(({ owner }) => first(owner)?.traits.damaged)) return Number.NaN;
    const [way] = ways;
    if (way) report.add("unknown-variable", at.source, () => explainVariable(way, name), name);
    else report.add("unknown-name", at.source, () => explainName(name), name);
    return Number.NaN;
  }

  function explainVariable(way: ObjectReference, name: string): string {
    const draft = first(way.owner);
    const who =
      draft && draft.name !== way.owner ? `${quote(draft.name)}, the first of ${quote(way.owner)},` : quote(way.owner);
    const global = nearest(name, globals.keys());
    const fix = global ? `; did you mean ${quote(global)}?` : offer(way.owner, way.name, draft);
    return `${who} has no variable ${quote(way.name)}${fix}`;
  }

  function explainName(name: string): string {
    const start = `there is no value named ${quote(name)}`;
    const guess = nearest(name, [...constants.keys()]) ?? nearest(name, globals.keys());
    if (guess) return `${start}; did you mean ${quote(guess)}?`;
    if (names.has(name) || name === SELF)
      return `${quote(name)} is an object, not a value; name a part of it, such as ${quote(`${name}.x`)}`;
    if (name.startsWith("window.")) return start + didYouMean(name, () => [...constants.keys()].slice(1));
    const [way] = splits(name);
    const owner = way && (nearest(way.owner, [SELF]) ?? nearest(way.owner, names.keys()));
    if (way && owner) return `${start}; did you mean ${quote(`${owner}.${way.name}`)}?`;
    if (way) return `${start}: no global has that name, and no object is named ${quote(way.owner)}`;
    const holder = drafts.slice(0, OWNERS_TRIED).find(({ traits }) => traits.variables.has(name));
    if (holder)
      return `${start}; an object's variable needs its owner, as in ${quote(`${holder.name}.${name}`)} or ${quote(`${SELF}.${name}`)}`;
    return `${start}; declare it among the game's <variables>`;
  }

  function* run(start: number, end: number): Iterable<Draft> {
    for (let index = start; index < end; index++) yield drafts[index] as Draft;
  }

  return {
    globals,
    bind,
    first,
    checkOwn(draft, name, at) {
      if (draft.traits.variables.has(name) || isField(name)) return true;
      const message = (): string => `${subject(draft, at)} has no variable ${quote(name)}${offer(SELF, name, draft)}`;
      if (!draft.traits.damaged) report.add("unknown-variable", at.source, message, `${SELF}.${name}`);
      return false;
    },
    select(name, at) {
      const selection = names.get(name);
      if (selection) return { [Symbol.iterator]: () => run(selection.start, selection.end)[Symbol.iterator]() };
      const message = (): string => {
        const owner = splits(name).find((way) => names.has(way.owner) && /^\d/.test(way.name))?.owner;
        const { start = 0, end = 0 } = names.get(owner ?? "") ?? {};
        const range = `; ${quote(owner ?? "")} runs from ${quote(drafts[start]?.name ?? "")} to ${quote(drafts[end - 1]?.name ?? "")}`;
        const asClass = allClasses().has(name) ? "; that is a class" : "";
        return `there is no object or group named ${quote(name)}${owner ? range : asClass || didYouMean(name, () => names.keys())}`;
      };
      if (!wasLost(name)) report.add("unknown-object", at.source, message, name);
      return undefined;
    },
    ofClass(name, at) {
      const known = allClasses();
      const fix = (): string =>
        names.has(name) ? `; did you mean object=${quote(name)}?` : didYouMean(name, () => known.keys());
      if (!known.has(name))
        report.add("unknown-class", at.source, () => `no object has the class ${quote(name)}${fix()}`, name);
      return known.get(name);
    },
  };
}

function offer(owner: string, name: string, draft: Draft | undefined): string {
  const known = [...(draft?.traits.variables.keys() ?? []), ...FIELDS];
  const guess = nearest(name, known);
  return guess ? `; did you mean ${quote(`${owner}.${guess}`)}?` : didYouMean(name, () => known);
}

function byClass(drafts: readonly Draft[]): Map<string, Draft[]> {
  const classes = new Map<string, Draft[]>();
  for (const draft of drafts) {
    const name = draft.traits.class;
    if (name !== undefined && !classes.get(name)?.push(draft)) classes.set(name, [draft]);
  }
  return classes;
}
