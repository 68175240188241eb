import { type GameDefinition, indexNames } from "@tagcade/core";
import { addTo } from "./parts.js";

/** Finds objects, as indexes in file order. */
export interface ObjectIndex {
  named(name: string): readonly number[];
  ofRole(role: number): readonly number[];
  /** Those that match both halves of a rule's or a condition's filter. With neither, all that can be touched. */
  matching(filter: { readonly class?: string; readonly object?: string }): readonly number[];
  rolesOf(objects: readonly number[]): number[];
}

export function indexObjects({ objects }: GameDefinition): ObjectIndex {
  const spans = indexNames(objects);
  const classes = new Map<string, number[]>();
  const roles = new Map<number, number[]>();
  const solid: number[] = [];
  objects.forEach((object, index) => {
    if (object.class !== undefined) addTo(classes, object.class, index);
    if (object.collisions.enabled) solid.push(index);
    addTo(roles, object.role, index);
  });
  const named = (name: string): number[] => {
    const { start = 0, end = 0 } = spans.get(name) ?? {};
    return Array.from({ length: end - start }, (_, offset) => start + offset);
  };
  return {
    named,
    ofRole: (role) => roles.get(role) ?? [],
    matching({ class: wanted, object }) {
      if (object === undefined) return wanted === undefined ? solid : (classes.get(wanted) ?? []);
      return wanted === undefined ? named(object) : named(object).filter((index) => objects[index].class === wanted);
    },
    rolesOf: (some) => [...new Set(some.map((index) => objects[index].role))],
  };
}
