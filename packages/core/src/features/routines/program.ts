import type { Command, LogicValues, Routine } from "@tagcade/model";
import { compileRange } from "../../commands/value-verbs.js";
import type { Run, Site, VerbContext } from "../../commands/verb.js";
import { hasVerb } from "../../definition/uses.js";
import { damaged } from "../../errors/errors.js";
import type { Parts } from "../../frame/feature.js";
import { type Frames, framesOf } from "../../logic/frames.js";
import { costOf } from "../../logic/meter.js";
import { eachRounds, type Rounds, repeatRounds, spawnRounds } from "../../logic/rounds.js";
import { compileSelection } from "../../logic/selections.js";

/** Does one thing, and gives the place of the step that is next. */
type Step = (self: number) => number;

/** The place that ends a run of the program. */
const DONE = -1;

const IN_ROUTINE: Site = { place: "routine", sample: -1 };

/** Where a routine's steps begin, and how many slots its frame has. Both are known once it is compiled. */
interface Entry {
  readonly routine: Routine;
  first: number;
  size: number;
}

/**
 * A game's routines, as one list of steps with jumps. Whatever holds a `<call>` is laid out flat, and the rest stay
 * closures. A call keeps its way back on the stack of frames, so its depth costs none of the host's stack.
 */
export class Program {
  readonly #parts: Parts;
  readonly #frames: Frames;
  readonly #steps: Step[] = [];
  readonly #entries: ReadonlyMap<string, Entry>;
  #self = -1;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#frames = framesOf(parts);
    const { routines = [] } = parts.definition;
    this.#entries = new Map(routines.map((routine) => [routine.name, { routine, first: DONE, size: 0 }]));
  }

  compileRoutines(): void {
    const frames = this.#frames;
    for (const entry of this.#entries.values()) {
      entry.first = this.#steps.length;
      const [, size] = frames.measure(() => this.#layOut(entry.routine.commands));
      entry.size = Math.max(size, entry.routine.takes.length);
      this.#steps.push(() => {
        frames.top = frames.base;
        frames.base = frames.pop() | 0;
        frames.depth--;
        this.#self = frames.pop() | 0;
        return frames.pop() | 0;
      });
    }
  }

  /** A call that is not laid out flat. */
  compileCall(value: LogicValues["call"], context: VerbContext): Run {
    const { begin, next } = this.#compileTurns(value, context, DONE);
    const steps = this.#steps;
    return (self) => {
      const outer = this.#self;
      begin(self);
      for (let at = next(self); at !== DONE; at = next(self)) while (at !== DONE) at = steps[at](this.#self);
      this.#self = outer;
    };
  }

  /** `next` enters the routine for the next object, and gives its first step, or `DONE`. The routine returns to `back`. */
  #compileTurns(value: LogicValues["call"], context: VerbContext, back: number): { begin: Run; next: Step } {
    const { bodies } = this.#parts;
    const frames = this.#frames;
    const entry = this.#entries.get(value.routine);
    if (entry?.routine.takes.length !== value.values.length)
      throw damaged("definition", `it has no routine "${value.routine}" that takes ${value.values.length} values`);
    const given = value.values.map(context.compile);
    const select = value.of && compileSelection(this.#parts, value.of, context);
    // On the stack: the values, the objects from the last to the first, and how many of those are left.
    return {
      begin(self) {
        let isSound = true;
        for (const each of given) {
          const amount = each(self);
          isSound &&= !Number.isNaN(amount);
          frames.push(amount);
        }
        const from = frames.top;
        if (isSound && !select) frames.push(self);
        else if (isSound && select) {
          const spans = select(self);
          for (let at = spans.length - 1; at >= 0; at--) {
            frames.spend(spans[at].end - spans[at].start, context.source);
            for (let object = spans[at].end - 1; object >= spans[at].start; object--)
              if (bodies.isInPlay(object)) frames.push(object);
          }
        }
        frames.push(frames.top - from);
      },
      next: (self) => {
        for (let left = frames.pop() | 0; left-- > 0; ) {
          const object = frames.pop() | 0;
          if (select && !bodies.isInPlay(object)) continue;
          const values = frames.top - left - given.length;
          frames.descend(context.source);
          frames.push(left);
          frames.push(back);
          frames.push(self);
          frames.push(frames.base);
          frames.enter(entry.size);
          for (let at = 0; at < given.length; at++) frames.slots[frames.base + at] = frames.slots[values + at];
          this.#self = object;
          return entry.first;
        }
        frames.top -= given.length;
        return DONE;
      },
    };
  }

  /** Adds a step that goes on to the one after it. */
  #add(run: Run, cost = 0): void {
    const frames = this.#frames;
    const after = this.#steps.length + 1;
    this.#steps.push((self) => {
      frames.steps += cost;
      run(self);
      return after;
    });
  }

  #layOut(commands: readonly Command[]): void {
    const { compiler } = this.#parts;
    const plain: Command[] = [];
    const addPlain = (): void => {
      if (plain.length > 0) this.#add(compiler.compileInFrame(IN_ROUTINE, plain.splice(0)));
    };
    for (const command of commands) {
      if (compiler.ofPlugins.has(command.type) || !hasVerb([command], "call")) plain.push(command);
      else {
        addPlain();
        this.#layOutOne(command, compiler.contextOf(IN_ROUTINE, command));
      }
    }
    addPlain();
  }

  #layOutOne(command: Command, context: VerbContext): void {
    const parts = this.#parts;
    const frames = this.#frames;
    const steps = this.#steps;
    const cost = costOf(parts, command);
    const first = steps.length;
    /** The step after this command, once that is known. */
    let end = DONE;
    const layOutRounds = ({ begin, next }: Rounds, commands: readonly Command[]): void => {
      this.#add(begin, cost);
      steps.push((self) => (next(self) ? first + 2 : end));
      this.#layOut(commands);
      steps.push(() => first + 1);
    };
    const { type, value } = command;
    if (type === "call") {
      const { begin, next } = this.#compileTurns(value, context, first + 1);
      this.#add(begin, cost - 1);
      steps.push((self) => {
        const at = next(self);
        return at === DONE ? end : at;
      });
    } else if (type === "if") {
      const isInRange = compileRange(value, context);
      let otherwise = DONE;
      steps.push((self) => {
        frames.steps += cost;
        const holds = isInRange(self);
        return holds ? first + 1 : holds === false ? otherwise : end;
      });
      this.#layOut(value.commands);
      otherwise = steps.push(() => end);
      this.#layOut(value.otherwise);
    } else if (type === "each") layOutRounds(eachRounds(parts, value, context), value.commands);
    else if (type === "repeat") layOutRounds(repeatRounds(parts, value, context), value.commands);
    else if (type === "spawn") layOutRounds(spawnRounds(parts, value, context), value.commands);
    else this.#add(parts.compiler.compileInFrame(IN_ROUTINE, [command]));
    end = steps.length;
  }
}
