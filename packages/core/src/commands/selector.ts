import type { Span } from "@tagcade/model";
import type { Simulation } from "../simulation.js";

/** The objects that a command's `object` selects when `self` runs it. With no name, that is `self`. */
export function compileSelector(sim: Simulation, name: string | undefined): (self: number) => Span {
  if (name === undefined || name === "self") return (self) => ({ start: self, end: self + 1 });
  if (sim.catalogue.meansOther(name)) return () => ({ start: sim.other, end: sim.other + 1 });
  const span = sim.catalogue.span(name);
  return () => span;
}

/** Finds an object's look of that name, or -1. It searches again only when it meets other sprites than the last. */
export function compileLookName(sim: Simulation, name: string): (object: number) => number {
  let searched: unknown;
  let index = -1;
  return (object) => {
    const { sprites } = sim.definition.objects[object];
    if (sprites !== searched) index = sprites.findIndex((sprite) => sprite.name === name);
    searched = sprites;
    return index;
  };
}
