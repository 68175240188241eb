import type { GameDefinition } from "@tagcade/core";
import { file } from "./parts.js";

/** Finds objects, as indexes in file order. */
export interface Cast {
  named(name: string): readonly number[];
  ofRole(role: number): readonly number[];
  /** Those that match both halves of a rule's or a condition's filter. With neither, all that can be touched. */
  matching(filter: { readonly class?: string; readonly object?: string }): readonly number[];
  rolesOf(objects: readonly number[]): number[];
}

export function castOf({ objects }: GameDefinition): Cast {
  const names = new Map<string, number[]>();
  const classes = new Map<string, number[]>();
  const roles = new Map<number, number[]>();
  const solid: number[] = [];
  objects.forEach((object, index) => {
    for (const name of new Set([object.name, object.grid ?? object.name, ...object.groups])) file(names, name, index);
    if (object.class !== undefined) file(classes, object.class, index);
    if (object.collisions.enabled) solid.push(index);
    file(roles, object.role, index);
  });
  const named = (name: string): number[] => names.get(name) ?? [];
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
