import { type Command, commandsInside, type Routine } from "@tagcade/model";
import type { Run, Site } from "../../commands/verb.js";
import { hasVerb, isJoined } from "../../definition/uses.js";
import { walk } from "../../definition/words.js";
import type { Parts } from "../../frame/feature.js";

/** A list of commands, and the closure of each of its tags. */
export interface CompiledList {
  readonly site: Site;
  readonly commands: readonly Command[];
  readonly runs: readonly Run[];
  /** The lists that its commands hold, where those were compiled whole. */
  readonly inner: ReadonlyMap<readonly Command[], CompiledList>;
}

/** A routine is written in the place of its call if that takes at most so many commands, and calls inside calls. */
const MOST_COMMANDS = 100;
const DEEPEST = 8;

const WRITTEN = ["set", "inc", "dec", "let", "if", "repeat", "each", "call"];

export function listsIn({ type, value }: Command): (readonly Command[])[] {
  if (type === "if") return [value.commands, value.otherwise];
  return type === "repeat" || type === "each" ? [value.commands] : [];
}

/** A command without the lists that it holds. */
export const headOf = ({ value }: Command): object => ({ ...Object(value), commands: [], otherwise: [] });

export function tagsOf(commands: readonly Command[]): Command[][] {
  const tags: Command[][] = [];
  for (const command of commands) if (!isJoined(command) || !tags.at(-1)?.push(command)) tags.push([command]);
  return tags;
}

/** What was compiled to closures, kept so that it can be written as code later. */
export class CompiledLists {
  readonly #parts: Parts;
  /** Those that no other holds, by their first command. */
  readonly #outermost = new Map<Command, CompiledList>();
  readonly #sizes = new Map<Routine, number>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** A list is compiled just after those that it holds. */
  note(site: Site, commands: readonly Command[], runs: readonly Run[]): CompiledList {
    const inner = new Map<readonly Command[], CompiledList>();
    for (const held of commands.filter((command) => this.hasVerbOf(command)).flatMap(listsIn)) {
      const found = this.#outermost.get(held[0]);
      this.#outermost.delete(held[0]);
      if (found?.commands === held && found.site === site) inner.set(held, found);
    }
    const list = { site, commands, runs, inner };
    if (commands.length > 0) this.#outermost.set(commands[0], list);
    return list;
  }

  hasVerbOf({ type }: Command): boolean {
    return WRITTEN.includes(type) && !this.#parts.compiler.ofPlugins.has(type);
  }

  /** Whether it can be written, the lists that it holds aside. A query of nearness has an index, so is compiled only once. */
  canWrite(command: Command): boolean {
    if (!this.hasVerbOf(command)) return false;
    let asksNearness = false;
    walk(headOf(command), (node) => {
      asksNearness ||= "op" in node && (node.op === "at" || node.op === "overlaps");
    });
    return !asksNearness;
  }

  /** Some commands of a routine as `Program` lays them out: each that holds a call, and the lists between those. */
  piecesOf(commands: readonly Command[]): (Command | CompiledList)[] {
    const pieces: (Command | CompiledList)[] = [];
    for (let at = 0; at < commands.length; ) {
      const list = this.#outermost.get(commands[at]);
      const isPlain = list?.site.place === "routine" && list.commands.every((each, n) => each === commands[at + n]);
      pieces.push(isPlain && !hasVerb(list.commands, "call") ? list : commands[at]);
      at += pieces.at(-1) === list ? (list?.commands.length ?? 1) : 1;
    }
    return pieces;
  }

  /** The routine of a call, if it is small, never calls itself, and runs for the caller's `self`. */
  routineOf(call: Command, depth = 0): Routine | undefined {
    if (call.type !== "call" || call.value.of || depth > DEEPEST) return undefined;
    const routine = this.#parts.definition.routines?.find(({ name }) => name === call.value.routine);
    if (!routine) return undefined;
    if (!this.#sizes.has(routine)) {
      this.#sizes.set(routine, Number.POSITIVE_INFINITY);
      this.#sizes.set(routine, this.#sizeOf(routine.commands, depth + 1));
    }
    return Number(this.#sizes.get(routine)) <= MOST_COMMANDS ? routine : undefined;
  }

  #sizeOf(commands: readonly Command[], depth: number): number {
    const countIn = (list: readonly Command[]): number =>
      list.reduce((count, command) => count + 1 + countIn(commandsInside(command)), 0);
    const sizeOf = (piece: Command | CompiledList): number => {
      if ("runs" in piece) return countIn(piece.commands);
      if (!this.canWrite(piece) || !hasVerb([piece], "call")) return Number.POSITIVE_INFINITY;
      if (piece.type !== "call") return listsIn(piece).reduce((size, list) => size + this.#sizeOf(list, depth), 1);
      const routine = this.routineOf(piece, depth);
      return routine ? 1 + Number(this.#sizes.get(routine)) : Number.POSITIVE_INFINITY;
    };
    return this.piecesOf(commands).reduce((size, piece) => size + sizeOf(piece), 0);
  }
}
