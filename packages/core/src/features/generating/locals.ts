import { walk } from "../../definition/words.js";
import { all, type Code, js, type Piece } from "./code.js";

/** The slots that a command or an expression names. A plug-in's value may hold anything. */
function slotsIn(node: object): number[] {
  const slots = new Set<number>();
  walk(node, (part) => {
    const slot = "slot" in part ? part.slot : undefined;
    if (typeof slot === "number" && Number.isInteger(slot) && slot >= 0 && slot < 10_000) slots.add(slot);
  });
  return [...slots];
}

/** One frame of slots, held in variables. So is the count of steps, in `steps`. Closures find both in `frames`. */
export class Locals {
  /** How much of the frame closures use. */
  sharedSize = 0;
  readonly #code: Code;
  readonly #names = new Map<number, Piece>();

  constructor(code: Code) {
    this.#code = code;
  }

  at(slot: number): Piece {
    const name = this.#names.get(slot) ?? this.#code.name();
    this.#names.set(slot, name);
    return name;
  }

  /** Writes a line for each variable, or for those of some slots. */
  addForEach(line: (name: Piece, slot: number) => Piece, slots?: readonly number[]): void {
    this.#code.addLater(() =>
      all([...this.#names].flatMap(([slot, name]) => (!slots || slots.includes(slot) ? [line(name, slot)] : []))),
    );
  }

  store(slots?: readonly number[]): void {
    this.addForEach((name, slot) => js`frames.slots[frames.base + ${slot}] = ${name};`, slots);
    this.#code.add(js`frames.steps = steps;`);
  }

  /** Calls a closure that was compiled from `node`, and gives its result. */
  call(closure: (self: number) => unknown, node: object): Piece {
    const code = this.#code;
    const slots = slotsIn(node);
    this.sharedSize = slots.reduce((size, slot) => Math.max(size, slot + 1), this.sharedSize);
    this.store(slots);
    const result = code.keep(js`${code.give(closure)}(self)`);
    this.addForEach((name, slot) => js`${name} = frames.slots[frames.base + ${slot}];`, slots);
    code.add(js`steps = frames.steps;`);
    return result;
  }
}
