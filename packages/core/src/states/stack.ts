import type { Span } from "@tagcade/model";
import type { Bodies } from "../bodies/bodies.js";
import { SHOWN } from "../bodies/fields.js";
import { flagsAt } from "../bodies/sections.js";
import type { Objects } from "../objects/objects.js";
import { finderOf, unreadable } from "../state/section.js";

/** Past this many stacked states, the oldest above the floor is dropped. */
export const DEEPEST = 1000;

/** The stack of states. The top one says which objects are shown. */
export class Stack {
  /** Indexes of states, from the floor up. */
  readonly states: number[];
  /** Told after each push, pop and reset of the game, with how deep the stack was. */
  readonly onChange: ((depth: number) => void)[] = [];
  /** Told of each state that is pushed or gone to. */
  readonly onEnter: ((state: number) => void)[] = [];
  /** The states that can be the floor. */
  readonly floors = new Set([0]);
  /** Makes a change of state, a restart or a load, as soon as it may be made. Those that are alike have the same `what`. */
  declare ask: ((what: string, change: () => void) => void) | undefined;
  readonly #bodies: Bodies;
  /** For each state, the objects that it shows. */
  readonly #shows: readonly (readonly Span[])[];

  constructor({ definition, names, state, bodies }: Objects) {
    const stateNames = definition.states.map(({ name }) => name);
    this.#bodies = bodies;
    this.#shows = definition.states.map(({ shows }) => shows.map(names.span));
    this.states = state.addList("stack", {
      write: (states) => states.map((index) => stateNames[index]),
      read: (items, { numbers }) => {
        const states = items.map(finderOf("stack", stateNames));
        if (!this.floors.has(states[0])) throw unreadable("stack", "does not start with the first state");
        this.#forShown(0, (object) => (numbers[flagsAt(object)] &= ~SHOWN));
        this.#forShown(states[states.length - 1], (object) => (numbers[flagsAt(object)] |= SHOWN));
        return states;
      },
    });
  }

  /** Until the floor is laid down, that is the first state. */
  get top(): number {
    const { states } = this;
    return states.length > 0 ? states[states.length - 1] : 0;
  }

  /** Lays down the floor, at frame 0. */
  start(): void {
    this.states.push(0);
    this.#showTop(0);
  }

  push(state: number): void {
    this.change(() => {
      if (this.states.push(state) > DEEPEST) this.states.splice(1, 1);
      for (const hook of this.onEnter) hook(state);
    });
  }

  pop(): void {
    if (this.states.length > 1) this.change(() => this.states.pop());
  }

  /** Leaves only a floor, and calls `reset` before that is shown. */
  popAll(reset: () => void, floor = 0): void {
    this.change(() => {
      this.states.length = 1;
      this.states[0] = floor;
      reset();
    });
  }

  /** Makes any change to `states`, and shows the new top. */
  change(change: () => void): void {
    const {
      top,
      states: { length },
    } = this;
    change();
    this.#showTop(top);
    for (const hook of this.onChange) hook(length);
  }

  #showTop(before: number): void {
    this.#forShown(before, (object) => this.#bodies.changeFlags(object, 0, SHOWN));
    this.#forShown(this.top, (object) => this.#bodies.changeFlags(object, SHOWN, 0));
  }

  #forShown(state: number, visit: (object: number) => void): void {
    for (const { start, end } of this.#shows[state]) for (let object = start; object < end; object++) visit(object);
  }
}
