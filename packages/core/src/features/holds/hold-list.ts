import { type GameDefinition, KEYS, type Span } from "@tagcade/model";
import type { Bodies } from "../../bodies/bodies.js";
import type { Held, Run } from "../../commands/verb.js";
import { actionsIn } from "../../definition/uses.js";
import type { Objects } from "../../objects/objects.js";
import type { ListForm } from "../../state/lists.js";
import { finderOf, unreadable } from "../../state/section.js";

/** The key of a hold that no release will end: one triggered outside an input. Lower keys are in `hand-over.ts`. */
export const NO_KEY = -1;

/** What such a hold adds to its action's count, so that the count shows it apart from the keys. */
const KEYLESS = 0x1_0000_0000;

const weightOf = (key: number): number => (key >= 0 ? 1 : key === NO_KEY ? KEYLESS : 0);

type HoldVisitor<T> = (key: number, object: number, action: number) => T;

export interface CompiledAction extends Held {
  /** Whether it has any held command. */
  readonly isHoldable: boolean;
  readonly run: Run;
  /** Only its `move` commands, which set a velocity as the hold begins, and those of what it triggers. */
  readonly takeUp: Run;
}

/** The actions that are being held. */
export class HoldList {
  /** Triples of key, object and action. */
  readonly list: number[];
  readonly #bodies: Bodies;
  readonly actionsOf: (object: number) => readonly CompiledAction[];
  /** A cache: for each action of each object, who holds it. An object's start at its place. */
  readonly #counts: Float64Array;
  readonly #places: Int32Array;

  constructor({ definition, state, bodies }: Objects, actionsOf: HoldList["actionsOf"]) {
    let size = 0;
    this.list = state.addList("holds", holdsForm(definition));
    this.#bodies = bodies;
    this.actionsOf = actionsOf;
    const counts = definition.roles.map((role) => actionsIn(role).length);
    this.#places = Int32Array.from(definition.objects, ({ role }) => {
      size += counts[role];
      return size - counts[role];
    });
    this.#counts = new Float64Array(size);
  }

  /** Counts a list that has been replaced. */
  recount(): void {
    const { list } = this;
    this.#counts.fill(0);
    for (let at = 0; at < list.length; at += 3)
      this.#counts[this.#places[list[at + 1]] + list[at + 2]] += weightOf(list[at]);
  }

  isHeld(object: number, action: number): boolean {
    return this.#counts[this.#places[object] + action] > 0;
  }

  begin(key: number, object: number, action: number): void {
    const at = this.#places[object] + action;
    if (key === NO_KEY && this.#counts[at] >= KEYLESS) return;
    this.#counts[at] += weightOf(key);
    this.list.push(key, object, action);
  }

  /** Ends some holds, and tells `onEnd` of each. That may not begin or end any. */
  end(ends: HoldVisitor<boolean>, onEnd?: HoldVisitor<void>): void {
    const { list } = this;
    let kept = 0;
    for (let at = 0; at < list.length; at += 3) {
      const key = list[at];
      const object = list[at + 1];
      const action = list[at + 2];
      if (ends(key, object, action)) {
        this.#counts[this.#places[object] + action] -= weightOf(key);
        onEnd?.(key, object, action);
        continue;
      }
      list[kept++] = key;
      list[kept++] = object;
      list[kept++] = action;
    }
    list.length = kept;
  }

  /** Ends the holds of some objects, with no release. */
  drop({ start, end }: Span): void {
    if (this.list.length > 0) this.end((_, object) => object >= start && object < end);
  }

  /** The axes along which an action moves. */
  axesOf(object: number, action: number): number[] {
    return [0, 1].filter((axis) => this.actionsOf(object)[action].moves[axis].length > 0);
  }

  /** The sum of an object's held moves along one axis. */
  speedOn(object: number, axis: number): number {
    const actions = this.actionsOf(object);
    let sum = 0;
    for (let action = 0; action < actions.length; action++) {
      if (this.isHeld(object, action)) for (const move of actions[action].moves[axis]) sum += move(object) || 0;
    }
    return sum;
  }

  applyMoves(object: number, axis: number): void {
    this.#bodies.setVelocityOn(object, axis, this.speedOn(object, axis));
  }

  runHeld(object: number, which: "turns" | "pushes"): void {
    const actions = this.actionsOf(object);
    for (let action = 0; action < actions.length; action++) {
      if (this.isHeld(object, action)) for (const run of actions[action][which]) run(object);
    }
  }
}

/**
 * Each hold is stored as `{ object, action }`, with its `key` or, if it waits, the `depth` of stack that it waits for.
 * One of the object's inputs has `input`, counted from 1, in place of `action`.
 */
function holdsForm({ objects, roles }: GameDefinition): ListForm {
  const actionsOf = (object: number): string[] => roles[objects[object].role].actions.map(({ name }) => name);
  return {
    write: (list) =>
      Array.from({ length: list.length / 3 }, (_, index) => {
        const [key, object, action] = list.slice(index * 3, index * 3 + 3);
        const holder = key >= 0 ? { key: KEYS[key] } : key < NO_KEY && { depth: NO_KEY - key };
        const named = actionsOf(object);
        const held = action < named.length ? { action: named[action] } : { input: action - named.length + 1 };
        return { object: objects[object].name, ...held, ...holder };
      }),
    read(items) {
      const findKey = finderOf("holds", KEYS);
      const findObject = finderOf(
        "holds",
        objects.map(({ name }) => name),
      );
      return items.flatMap((item) => {
        const { key, depth, object: name, action, input }: Partial<Record<string, unknown>> = Object(item);
        const object = findObject(name);
        const holder = key === undefined ? NO_KEY - Math.max(0, Number(depth) | 0) : findKey(key);
        if (input === undefined) return [holder, object, finderOf("holds", actionsOf(object))(action)];
        const { actions, inputs = [] } = roles[objects[object].role];
        const index = inputs.findIndex((_, at) => at + 1 === input);
        if (index < 0) throw unreadable("holds", `names an input that "${objects[object].name}" does not have`);
        return [holder, object, actions.length + index];
      });
    },
  };
}
