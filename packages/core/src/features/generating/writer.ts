import type { Command, CommandValues, Routine, Source } from "@tagcade/model";
import { doNothing, type Run, type Site } from "../../commands/verb.js";
import type { Parts } from "../../frame/feature.js";
import { framesOf, MOST_STEPS } from "../../logic/frames.js";
import { costOf, stepsOf } from "../../logic/meter.js";
import { eachRounds } from "../../logic/rounds.js";
import { writeAssignments, writeLet } from "./assignments.js";
import { Code, js } from "./code.js";
import { type CompiledList, type CompiledLists, headOf, listsIn, tagsOf } from "./compiled-lists.js";
import { writeAmount, writeExpression } from "./expressions.js";
import { Locals } from "./locals.js";
import type { Spot } from "./spot.js";

type WriteList = (commands: readonly Command[]) => void;

const IN_ROUTINE: Site = { place: "routine", sample: -1 };

/** Past so many lines, further calls stay calls. */
const MOST_LINES = 1000;

/** Writes one list as one function. It must do what the list's closures do, and count the same steps at the same times. */
export class Writer {
  readonly #parts: Parts;
  readonly #lists: CompiledLists;
  readonly #code = new Code();
  #locals = new Locals(this.#code);

  constructor(parts: Parts, lists: CompiledLists) {
    this.#parts = parts;
    this.#lists = lists;
  }

  write(list: CompiledList): Run | undefined {
    const code = this.#code;
    const [frames, slots] = [code.give(framesOf(this.#parts)), code.give(this.#parts.state.slots)];
    code.add(js`const frames = ${frames}, slots = ${slots}, isFinite = Number.isFinite; let steps = frames.steps;`);
    this.#locals.addForEach((name, slot) => js`let ${name} = frames.slots[frames.base + ${slot}];`);
    this.#list(list);
    this.#locals.store();
    return code.finish();
  }

  #spotOf({ sample }: Site, { source }: Command): Spot {
    const read: Spot["read"] = (expression) => writeExpression(spot, expression);
    const spot = { parts: this.#parts, code: this.#code, locals: this.#locals, sample, source, read };
    return spot;
  }

  #list({ site, commands, runs, inner }: CompiledList): void {
    this.#code.add(js`steps += ${commands.reduce((sum, command) => sum + costOf(this.#parts, command), 0)};`);
    const writeList: WriteList = (held) => {
      const list = inner.get(held);
      if (list) this.#list(list);
    };
    tagsOf(commands).forEach((tag, at) => {
      const [first] = tag;
      const isWritten =
        tag.every((command) => this.#lists.canWrite(command)) &&
        listsIn(first).every((held) => held.length === 0 || inner.has(held)) &&
        (first.type !== "call" || this.#code.lineCount < MOST_LINES) &&
        (writeAssignments(tag, (command) => this.#spotOf(site, command)) ||
          (tag.length === 1 && this.#command(site, first, writeList)));
      if (!isWritten) this.#locals.call(runs[at], tag);
    });
  }

  /** Writes a command that is no assignment, or else nothing, and tells which. */
  #command(site: Site, command: Command, writeList: WriteList): boolean {
    const spot = this.#spotOf(site, command);
    const { type, value } = command;
    const routine = this.#lists.routineOf(command);
    if (type === "let") writeLet(spot, value);
    else if (type === "if") this.#if(spot, value, writeList);
    else if (type === "repeat") this.#repeat(spot, value, writeList);
    else if (type === "each") {
      const { begin, next } = eachRounds(this.#parts, value, this.#parts.compiler.contextOf(site, command));
      spot.locals.call(begin, headOf(command));
      spot.code.add(js`for (;;) {`);
      spot.code.add(js`if (!${spot.locals.call(next, { slot: value.slot })}) break;`);
      writeList(value.commands);
      spot.code.add(js`}`);
    } else if (type === "call" && routine) {
      this.#call(spot, value, routine);
      // The routine may have started afresh the sequence that called it.
      if (site.wrap) spot.locals.call(site.wrap(doNothing), {});
    } else return false;
    return true;
  }

  #if(spot: Spot, { value, atleast, atmost, commands, otherwise }: CommandValues["if"], writeList: WriteList): void {
    const { code } = spot;
    const tested = writeAmount(spot, value);
    const low = atleast === undefined ? js`-Infinity` : writeAmount(spot, atleast);
    const high = atmost === undefined ? js`Infinity` : writeAmount(spot, atmost);
    code.add(js`if (${tested} >= ${low} && ${tested} <= ${high}) {`);
    writeList(commands);
    code.add(js`} else if (${tested} === ${tested} && ${low} === ${low} && ${high} === ${high}) {`);
    writeList(otherwise);
    code.add(js`}`);
  }

  #repeat(spot: Spot, value: CommandValues["repeat"], writeList: WriteList): void {
    const { code, locals, source } = spot;
    const times = code.keep(
      value.times === undefined ? js`Infinity` : js`Math.floor(${writeAmount(spot, value.times)})`,
    );
    const round = code.name();
    code.add(js`for (let ${round} = 0; ; ${round}++) { ${locals.at(value.slot)} = ${round};`);
    code.add(js`if (!(${round} < ${times})) break;`);
    if (value.while !== undefined) code.add(js`if (!${writeAmount(spot, value.while)}) break;`);
    this.#spend(stepsOf(value.while), source);
    writeList(value.commands);
    code.add(js`}`);
  }

  #spend(steps: number, source: Source): void {
    const code = this.#code;
    code.add(
      js`if ((steps += ${steps}) > ${MOST_STEPS}) { frames.steps = steps; frames.spend(0, ${code.give(source)}); }`,
    );
  }

  /** The routine's own commands, in the place of the call. It has a frame on the stack only if a closure needs one. */
  #call(spot: Spot, value: CommandValues["call"], routine: Routine): void {
    const { code, locals: outer, source } = spot;
    const amounts = value.values.map((each) => writeAmount(spot, each));
    const [done, base] = [code.name(), code.name()];
    const locals = new Locals(code);
    code.add(js`${done}: {`);
    for (const amount of amounts) code.add(js`if (${amount} !== ${amount}) break ${done};`);
    code.add(js`frames.steps = steps; frames.descend(${code.give(source)}); steps++;`);
    code.addLater(() => (locals.sharedSize > 0 ? js`const ${base} = frames.enter(${locals.sharedSize});` : js``));
    locals.addForEach((name) => js`let ${name} = 0;`);
    for (const [slot, amount] of amounts.entries()) code.add(js`${locals.at(slot)} = ${amount};`);
    this.#locals = locals;
    this.#laidOut(routine.commands);
    this.#locals = outer;
    if (locals.sharedSize > 0) code.add(js`frames.leave(${base});`);
    code.add(js`frames.depth--; }`);
  }

  #laidOut(commands: readonly Command[]): void {
    for (const piece of this.#lists.piecesOf(commands)) {
      if ("runs" in piece) this.#list(piece);
      else {
        this.#code.add(js`steps += ${costOf(this.#parts, piece) - (piece.type === "call" ? 1 : 0)};`);
        this.#command(IN_ROUTINE, piece, (held) => this.#laidOut(held));
      }
    }
  }
}
