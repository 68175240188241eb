import type { ObjectDefinition, Rule } from "@tagcade/model";
import type { ObjectNames } from "../groups/object-names.js";

export type Test = (object: ObjectDefinition) => boolean;

/** Some objects, in order. Many commands ask the same of the same 200,000, so each answer is kept. */
export interface ObjectSet {
  readonly objects: readonly ObjectDefinition[];
  /** The first that passes. `test` must always give the same answer for an object. */
  find(test: Test): ObjectDefinition | undefined;
}

/** One set for each way of selecting. */
export interface ObjectSets {
  /** Those that match both the name and the class, of which either may be left out. */
  selected(by: Pick<Rule, "object" | "class">): ObjectSet;
  /** Those that have one of these roles. */
  ofRoles(roles: readonly number[]): ObjectSet;
}

export function createObjectSets(all: readonly ObjectDefinition[], names: ObjectNames): ObjectSets {
  const sets = new Map<string, ObjectSet>();
  let byRole: ObjectDefinition[][] | undefined;

  function once(key: unknown, gather: () => readonly ObjectDefinition[]): ObjectSet {
    const text = JSON.stringify(key);
    const set = sets.get(text) ?? createObjectSet(gather());
    sets.set(text, set);
    return set;
  }

  return {
    selected: ({ object, class: kind }) =>
      once({ object, kind }, () => {
        const { start = 0, end = 0 } = names.get(object ?? "") ?? {};
        const named = object === undefined ? all : all.slice(start, end);
        return kind === undefined ? named : named.filter((each) => each.class === kind);
      }),
    ofRoles: (roles) =>
      once(roles, () => {
        byRole ??= sortByRole(all);
        return roles.flatMap((role) => byRole?.[role] ?? []);
      }),
  };
}

function sortByRole(objects: readonly ObjectDefinition[]): ObjectDefinition[][] {
  const byRole: ObjectDefinition[][] = [];
  for (const object of objects) if (!byRole[object.role]?.push(object)) byRole[object.role] = [object];
  return byRole;
}

function createObjectSet(objects: readonly ObjectDefinition[]): ObjectSet {
  const answers = new Map<Test, ObjectDefinition | undefined>();
  return {
    objects,
    find(test) {
      if (!answers.has(test)) answers.set(test, objects.find(test));
      return answers.get(test);
    },
  };
}

/** Tests whether an object is in any of the sets. They are gathered when it is first asked. */
export function among(gather: () => readonly ObjectSet[]): Test {
  let members: Set<ObjectDefinition> | undefined;
  return (object) => {
    members ??= new Set([...new Set(gather())].flatMap(({ objects }) => objects));
    return members.has(object);
  };
}
