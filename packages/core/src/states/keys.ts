import { type Command, KEYS, type Span, type StateDefinition } from "@tagcade/model";
import type { Compiler } from "../commands/compiler.js";
import { IN_STATE, type Run } from "../commands/verb.js";
import type { Events } from "../events/events.js";
import type { Objects } from "../objects/objects.js";
import { POINTER } from "../state/header.js";
import { finderOf } from "../state/section.js";
import type { Values } from "../values/values.js";
import { eventAt, POINT, PRESS, QUEUE_FORM, RELEASE } from "./input-queue.js";
import type { Stack } from "./stack.js";

/** The keys and the pointer, and what each state does with them. Keys are indexes into `KEYS`. */
export class Keys {
  /** Input that the next frame will take. */
  readonly queue: number[];
  /** The keys that are down, in the order of their presses. */
  readonly down: number[];
  /** The key whose commands are running, or -1. */
  running = -1;
  /** Told when a key is up, and has had at least one frame. */
  onRelease: ((key: number) => void) | undefined;
  /** Runs the inputs that objects have for a key or, given the objects that take it up, only their held commands. */
  runOwnInputs: ((key: number, takingUp?: Span) => void) | undefined;
  /** Starts one of an object's actions, which the running key then holds. */
  startAction: ((object: number, action: number, isTakingUp: boolean) => void) | undefined;
  /** Lets the keys that are down take up their held commands for some objects. */
  takeUp: ((span: Span) => void) | undefined;
  /** The keys that went down and up in this frame. */
  readonly #tapped: number[] = [];
  readonly #header: Float64Array;
  readonly #events: Events;
  readonly #stack: Stack;
  /** By state. */
  #bindings: readonly Bindings[] = [];

  constructor({ state, events }: Objects, stack: Stack) {
    this.#header = state.header;
    this.#events = events;
    this.#stack = stack;
    this.queue = state.addList("queue", QUEUE_FORM);
    this.down = state.addList("keys", {
      write: (keys) => keys.map((key) => KEYS[key]),
      read: (items) => items.map(finderOf("keys", KEYS)),
    });
  }

  compile(states: readonly StateDefinition[], values: Values, compiler: Compiler): void {
    this.#bindings = states.map((state) =>
      compileBindings(state, values, (commands) => compiler.compile(IN_STATE, commands)),
    );
  }

  /** A key that went down and up within one frame is down for that frame. */
  isDown(key: number): boolean {
    return this.down.includes(key) || this.#tapped.includes(key);
  }

  takeInput(): void {
    const { queue, down } = this;
    if (queue.length === 0) return;
    const tapped = this.#tapped;
    const pressed: number[] = [];
    for (let at = 0; at < queue.length; at += 3) {
      const kind = queue[at];
      const value = queue[at + 1];
      if (kind === POINT) {
        this.#header[POINTER] = value;
        this.#header[POINTER + 1] = queue[at + 2];
        this.#announce(at);
      } else if (kind === PRESS && !down.includes(value)) {
        this.#announce(at);
        if (tapped.includes(value)) this.#endTap(value);
        pressed.push(value);
        down.push(value);
        this.running = value;
        // They are found first, since an object's input may change the state.
        const due = this.#bindings[this.#stack.top](value);
        this.runOwnInputs?.(value);
        for (const run of due) run(-1);
        this.running = -1;
      } else if (kind === RELEASE && down.includes(value)) {
        this.#announce(at);
        down.splice(down.indexOf(value), 1);
        if (pressed.includes(value)) tapped.push(value);
        else this.onRelease?.(value);
      }
    }
    queue.length = 0;
  }

  /** A key that went down and up within one frame has held its commands for that frame. */
  endTaps(): void {
    while (this.#tapped.length > 0) this.#endTap(this.#tapped[0]);
  }

  /** Forgets a frame that was stopped. */
  interrupt(): void {
    this.running = -1;
    if (this.#tapped.length > 0) this.#tapped.length = 0;
  }

  #endTap(key: number): void {
    this.#tapped.splice(this.#tapped.indexOf(key), 1);
    this.onRelease?.(key);
  }

  #announce(at: number): void {
    const events = this.#events;
    if (events.isWatched) events.emit({ type: "input", frame: events.frame, event: eventAt(this.queue, at) });
  }
}

/** Gives what a key runs in a state. Each input's `if` is tested then, before any of them runs. */
export type Bindings = (key: number) => Run[];

export function compileBindings(
  { inputs }: StateDefinition,
  values: Values,
  compile: (commands: readonly Command[]) => Run,
): Bindings {
  const all = inputs.map((input) => ({
    key: KEYS.indexOf(input.key),
    allows: values.compileGuard(input, -1),
    run: compile(input.commands),
  }));
  return (pressed) => all.filter(({ key, allows }) => key === pressed && (allows?.(-1) ?? true)).map(({ run }) => run);
}
