import { FIELDS, type Field, type ObjectReference, SHORT_FIELDS, type Size, type TreeNode } from "@tagcade/model";
import type { Faults } from "../diagnostics/damage.js";
import { didYouMean } from "../diagnostics/suggest.js";
import { quote } from "../diagnostics/wording.js";
import { isOwn, OTHER, SELF } from "../expressions/written.js";
import { type Draft, subject } from "../groups/draft.js";
import type { Expansion } from "../groups/expand.js";
import { type Binding, constantsOf, fallbacksOf, type Ground, isAmong, isOldField, splits } from "./built-in.js";
import type { Declared, DeclaredList } from "./declared.js";
import {
  explainHolding,
  explainList,
  explainName,
  explainSelection,
  explainVariable,
  type Holding,
  type Known,
  offer,
} from "./explain.js";

/** The naming rules, for one game. */
export interface Scope extends Declared {
  /** Whether the game is a `<tagcade>`. */
  readonly isShort: boolean;
  /** As it starts. */
  readonly area: Size;
  /** How many maps each group has that has any. */
  readonly levels: ReadonlyMap<string, number>;
  /** The properties of the short form that a name has meant so far. */
  readonly properties: ReadonlySet<Field>;
  isField(name: string): boolean;
  /** The same, for a name that is used as one. */
  useField(name: string): boolean;
  /** Whether a name is a property, of objects that are not known at load. One of the short form is not, if any object has such a variable. */
  meansField(name: string): boolean;
  /** The owners whose `x` or `y` a name has meant so far. */
  readonly located: ReadonlySet<string>;
  /** A name that starts with `self.` is only split, since its meaning depends on the object: see `checkOwn`. */
  bind(name: string, at: TreeNode, locals?: () => readonly string[]): Binding;
  /** Undefined, with an error, if there is none, if a `part` follows its index, or if it does not hold what it `must`. */
  listNamed(name: string, part: string | undefined, at: TreeNode, must?: Holding): DeclaredList | undefined;
  /** Whether one of these, or with none given of all objects, has the variable. A fault may be why it has not. */
  someHas(drafts: Iterable<Draft> | undefined, name: string): boolean;
  /** The names of the variables and properties that these have. */
  valuesOf(drafts: Iterable<Draft> | undefined): Iterable<string>;
  /** Whether it is the name of a class, and of no object or group. */
  isClass(name: string): boolean;
  /** False, with an error, unless the object has that variable or field. */
  checkOwn(draft: Draft, name: string, at: TreeNode): boolean;
  first(name: string): Draft | undefined;
  /** Whether a name means the object touched. It does not in a game that has named something `other`. */
  isOther(name: string): boolean;
  /** Whether it names a group whose map gives it no member. The definition does not know such a name. */
  isEmpty(name: string): boolean;
  /** Whether any object has a variable of that name. */
  hasVariable(name: string): boolean;
  /** The objects that an `object` attribute selects. Undefined, with an error, if there are none. */
  select(name: string, at: TreeNode, orClass?: boolean): Iterable<Draft> | undefined;
  /** The objects of a class. Undefined, with a warning, if there are none. */
  ofClass(name: string, at: TreeNode): readonly Draft[] | undefined;
}

export function createScope(
  ground: Ground,
  declared: Declared,
  { drafts, names, maps }: Pick<Expansion, "drafts" | "names" | "maps">,
  isShort: boolean,
  { report, damage }: Faults,
): Scope {
  const { window } = ground;
  const { globals, lists } = declared;
  const levels = new Map(isShort ? maps.map(({ maps: { level, list } }) => [level, list.length]) : []);
  const [constants, fallbacks] = [constantsOf(window), fallbacksOf(ground, levels, isShort)];
  const located = new Set<string>();
  const properties = new Set<Field>();
  const fields = isShort ? SHORT_FIELDS : FIELDS;
  const isField = (name: string): name is Field => isAmong(fields, name);
  const useField = (name: string): boolean => {
    if (isField(name) && !isOldField(name)) properties.add(name);
    return isField(name);
  };
  const meansField = (name: string): boolean =>
    isOldField(name) || (isField(name) && !allVariables().has(name) && useField(name));
  let variables: Set<string> | undefined;
  let classes: Map<string, Draft[]> | undefined;
  const allClasses = (): ReadonlyMap<string, readonly Draft[]> => {
    classes ??= byClass(drafts);
    return classes;
  };
  const allVariables = (): ReadonlySet<string> => {
    variables ??= new Set([...new Set(drafts.map(({ traits }) => traits.variables))].flatMap((own) => [...own.keys()]));
    return variables;
  };
  const known: Known = { ...declared, drafts, names, constants, fallbacks, fields, allClasses };
  const isOther = (name: string): boolean => name === OTHER && !names.has(OTHER);

  function first(name: string): Draft | undefined {
    const selection = names.get(name);
    return selection && selection.start < selection.end ? drafts[selection.start] : undefined;
  }

  const wasLost = (name: string): boolean =>
    damage.names.size > 0 && (damage.names.has(name) || splits(name).some(({ owner }) => damage.names.has(owner)));

  function bind(name: string, at: TreeNode, locals: () => readonly string[] = () => []): Binding {
    const constant = constants.get(name);
    if (constant !== undefined) return constant;
    if (globals.has(name)) return { op: "global", name };
    if (isOwn(name)) return { op: "object", owner: SELF, name: name.slice(SELF.length + 1) };
    const ways = splits(name).filter(({ owner }) => names.has(owner));
    const found =
      ways.find((way) => first(way.owner)?.traits.variables.has(way.name)) ?? ways.find((way) => useField(way.name));
    if (found && /^c?[xy]$/.test(found.name)) located.add(found.owner);
    const meant = found ?? fallbacks.get(name);
    if (meant !== undefined) return meant;
    if (name.startsWith(`${OTHER}.`) && isOther(OTHER)) return bindOther(name, at);
    if (wasLost(name) || ways.some(({ owner }) => first(owner)?.traits.damaged)) return Number.NaN;
    const [way] = ways;
    if (way) report.add("unknown-variable", at.source, () => explainVariable(way, name, first(way.owner), known), name);
    else report.add("unknown-name", at.source, () => explainName(name, locals(), known), name);
    return Number.NaN;
  }

  /** Which object is touched is known only while playing, so a variable that none has is only a warning. */
  function bindOther(written: string, at: TreeNode): ObjectReference {
    const name = written.slice(OTHER.length + 1);
    if (!meansField(name) && !allVariables().has(name) && !damage.names.has(name)) {
      report.add(
        "no-effect",
        at.source,
        () =>
          `no object has the variable ${quote(name)}, so this is always skipped${didYouMean(name, () => [...allVariables(), ...fields])}`,
        written,
      );
    }
    return { op: "object", owner: OTHER, name };
  }

  function* run(start: number, end: number): Iterable<Draft> {
    for (let index = start; index < end; index++) yield drafts[index] as Draft;
  }

  return {
    ...declared,
    isShort,
    area: window.area ?? window,
    levels,
    useField,
    isClass: (name) => !names.has(name) && allClasses().has(name),
    someHas(some, name) {
      if (!some || damage.names.has(name)) return allVariables().has(name) || damage.names.has(name);
      for (const { traits } of some) if (traits.damaged || traits.variables.has(name)) return true;
      return false;
    },
    valuesOf(some) {
      const own = some
        ? [...new Set(Array.from(some, ({ traits }) => traits.variables))].flatMap((each) => [...each.keys()])
        : allVariables();
      return new Set([...own, ...fields]);
    },
    listNamed(name, part, at, must) {
      const found = lists.get(name);
      if (found && must && must !== (found.texts ? "texts" : "numbers"))
        return void report.add("bad-expression", at.source, explainHolding(name, must), name);
      if (found && part === undefined) return found;
      if (!wasLost(name)) report.add("unknown-name", at.source, () => explainList(name, part, known), name);
      return undefined;
    },
    properties,
    isField,
    meansField,
    located,
    bind,
    first,
    isOther,
    isEmpty: (name) => names.has(name) && !first(name),
    hasVariable: (name) => allVariables().has(name),
    checkOwn(draft, name, at) {
      if (draft.traits.variables.has(name) || useField(name)) return true;
      const message = (): string =>
        `${subject(draft, at)} has no variable ${quote(name)}${offer(SELF, name, draft, fields)}`;
      if (!draft.traits.damaged) report.add("unknown-variable", at.source, message, `${SELF}.${name}`);
      return false;
    },
    select(name, at, orClass = false) {
      const selection = names.get(name);
      if (selection && first(name))
        return { [Symbol.iterator]: () => run(selection.start, selection.end)[Symbol.iterator]() };
      if (!wasLost(name)) report.add("unknown-object", at.source, () => explainSelection(name, orClass, known), name);
      return undefined;
    },
    ofClass(name, at) {
      const all = allClasses();
      const fix = (): string =>
        names.has(name) ? `; did you mean object=${quote(name)}?` : didYouMean(name, () => all.keys());
      if (!all.has(name))
        report.add("unknown-class", at.source, () => `no object has the class ${quote(name)}${fix()}`, name);
      return all.get(name);
    },
  };
}

function byClass(drafts: readonly Draft[]): Map<string, Draft[]> {
  const classes = new Map<string, Draft[]>();
  for (const draft of drafts) {
    const name = draft.traits.class;
    if (name !== undefined && !classes.get(name)?.push(draft)) classes.set(name, [draft]);
  }
  return classes;
}
