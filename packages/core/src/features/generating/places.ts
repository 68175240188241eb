import type { ItemReference, ObjectReference, PartReference, Selection, Target } from "@tagcade/model";
import type { Parts } from "../../frame/feature.js";
import { LIST_PLACES } from "../../logic/list-places.js";
import { compileIndex, compilePart, compileSelf, fixedSpansOf, membersOf } from "../../logic/selections.js";
import type { Access } from "../../values/properties.js";
import { js, type Piece } from "./code.js";
import type { Spot } from "./spot.js";

/** Where one value is. */
export interface Place {
  /** What can be read and assigned. Absent for a property. */
  readonly cell?: Piece;
  /** Whether the cell is there. Absent where it always is. */
  readonly isThere?: Piece;
  /** Where it is not, the object or -1, and what gives that one's access. Absent where there is only nothing. */
  readonly otherwise?: { readonly object: Piece; accessOf(object: number): Access | undefined };
}

/** Writes what finds a place. */
type Finder = () => Place;

/** For each game and name, the slot of each object's variable, or -1. */
const SLOTS = new WeakMap<Parts, Map<string, Int32Array>>();

function slotsOf(parts: Parts, name: string): Int32Array {
  const known = SLOTS.get(parts) ?? new Map<string, Int32Array>();
  const slots =
    known.get(name) ??
    parts.variables.places.map((first, object) => {
      const index = parts.names.variableOf(object, name);
      return index < 0 ? -1 : first + index;
    });
  SLOTS.set(parts, known.set(name, slots));
  return slots;
}

/** As `compileIndex`, which it calls to report one that is out of range. */
function writeIndex({ parts, code, source }: Spot, index: Piece, count: number, name: string): Piece {
  const report = code.give(compileIndex(parts, (given) => given, count, name, source));
  return code.keep(js`${index} >= 0 && ${index} < ${count} ? ${index} | 0 : ${report}(${index})`);
}

function itemFinder(spot: Spot, { name, index }: ItemReference): Finder | undefined {
  const { lists = [] } = spot.parts.definition;
  const list = lists.findIndex((each) => each.name === name);
  const first = LIST_PLACES.get(spot.parts)?.[list];
  if (first === undefined) return undefined;
  return () => {
    const at = writeIndex(spot, spot.read(index), lists[list].size, name);
    return { cell: js`slots[${first} + ${at}]`, isThere: js`${at} >= 0` };
  };
}

function objectFinder({ parts, code, sample }: Spot, { owner, name }: ObjectReference): Finder | undefined {
  const { names, values, variables } = parts;
  if (owner === "self" ? sample < 0 : names.meansOther(owner)) return undefined;
  const { start, end } = owner === "self" ? { start: sample, end: sample + 1 } : names.span(owner);
  if (end !== start + 1) return undefined;
  const object = owner === "self" ? js`self` : js`${start}`;
  const index = names.variableOf(start, name);
  if (index >= 0) return () => ({ cell: js`slots[${code.give(variables.places)}[${object}] + ${index}]` });
  const access = values.accessOf(start, name);
  return () => ({ otherwise: { object, accessOf: () => access } });
}

/** Gives what writes the one object of a selection, as `compileFirst` finds it. */
function oneOf(spot: Spot, of: Selection): (() => Piece) | undefined {
  const { parts, code, locals, source } = spot;
  if (of.by === "slot") {
    return () => {
      const object = code.keep(js`${locals.at(of.slot)} | 0`);
      return code.keep(js`${object} >= 0 && ${object} < ${parts.bodies.count} ? ${object} : -1`);
    };
  }
  if (of.by === "name" && of.name === "self")
    return () => code.keep(js`self >= 0 ? self : ${code.give(compileSelf(parts, source))}(self)`);
  if (of.by !== "index" || of.of.by === "index") return undefined;
  const { name } = of.of;
  const spans = fixedSpansOf(parts, of.of);
  if (!spans) return undefined;
  return () => {
    const members = membersOf(spans);
    const at = writeIndex(spot, spot.read(of.index), members.length, name);
    return code.keep(js`${at} < 0 ? -1 : ${code.give(members)}[${at}]`);
  };
}

function partFinder(spot: Spot, { of, name }: PartReference): Finder | undefined {
  const { parts, code, source } = spot;
  const writeObject = oneOf(spot, of);
  if (!writeObject) return undefined;
  return () => {
    const object = writeObject();
    const slot = code.keep(js`${object} < 0 ? -1 : ${code.give(slotsOf(parts, name))}[${object}]`);
    const otherwise = { object, accessOf: compilePart(parts, name, source) };
    return { cell: js`slots[${slot}]`, isThere: js`${slot} >= 0`, otherwise };
  };
}

/** Gives nothing for what may stand for several values, or for the object touched. */
export function finderOf(spot: Spot, target: Target): Finder | undefined {
  const { variables, names } = spot.parts;
  if (target.op === "local") return () => ({ cell: spot.locals.at(target.slot) });
  if (target.op === "global") return () => ({ cell: js`slots[${variables.globals + names.global(target.name)}]` });
  if (target.op === "item") return itemFinder(spot, target);
  return target.op === "object" ? objectFinder(spot, target) : partFinder(spot, target);
}
