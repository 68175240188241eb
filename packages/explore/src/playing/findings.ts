import type { Command, Diagnostic, GameDefinition, GameEvent, Replay, Source } from "@tagcade/core";
import { allOf, blocksOf } from "../analysis/blocks.js";
import { addTo } from "../analysis/parts.js";
import type { Progress, StateResult, Unused } from "../api/exploration.js";
import type { Trail } from "./trail.js";

/** Roles that inherit one rule each have a copy of it, so a rule is known by its place. */
export const placeOf = ({ file, line, column }: Source): string => `${line}:${column}:${file}`;

/** All that has been seen in any future. */
export class Findings {
  /** The first way found into each state, by its index. */
  readonly arrivals = new Map<number, { readonly trail: Trail; readonly replay: Replay }>();
  /** By place. */
  readonly unused = new Map<string, Unused>();
  readonly #definition: GameDefinition;
  readonly #heard = new Set<Source>();
  /** For a list of commands, or one command, the places of the blocks that have run once it has. */
  readonly #around = new Map<object, string[]>();
  readonly #heardLists = new WeakSet<object>();
  readonly #total: number;
  readonly #faults = new Map<string, Diagnostic>();

  constructor(definition: GameDefinition) {
    this.#definition = definition;
    const blocks = blocksOf(definition);
    for (const { source, commands } of blocks)
      for (const part of [commands, ...allOf(commands)]) addTo(this.#around, part, placeOf(source));
    const all = [
      ...blocks.map(({ kind, source }): Unused => ({ kind, source })),
      ...definition.roles.flatMap(({ rules }) => rules.map(({ source }): Unused => ({ kind: "rule", source }))),
      ...definition.states.flatMap(({ conditions }) =>
        conditions.map(({ source }): Unused => ({ kind: "condition", source })),
      ),
    ];
    all.sort(({ source: a }, { source: b }) =>
      a.file === b.file ? a.line - b.line || a.column - b.column : a.file < b.file ? -1 : 1,
    );
    for (const unused of all) this.unused.set(placeOf(unused.source), unused);
    this.#total = this.unused.size;
  }

  /** A sequence runs its lists in pieces, so a piece counts for the blocks around its first command. */
  hearCommands(commands: readonly Command[]): void {
    if (this.#heardLists.has(commands)) return;
    this.#heardLists.add(commands);
    for (const place of this.#around.get(commands[0] ?? commands) ?? []) this.unused.delete(place);
  }

  hear(event: GameEvent): void {
    if (event.type === "fault") this.addFault(event.diagnostic);
    if ((event.type !== "rule" && event.type !== "condition") || this.#heard.has(event.source)) return;
    this.#heard.add(event.source);
    this.unused.delete(placeOf(event.source));
  }

  addFault(diagnostic: Diagnostic): void {
    const key = `${diagnostic.code}:${placeOf(diagnostic)}`;
    if (!this.#faults.has(key)) this.#faults.set(key, diagnostic);
  }

  /** Whether that state has been reached or, with none, every state. */
  hasReached(state: number | undefined): boolean {
    return state === undefined ? this.arrivals.size === this.#definition.states.length : this.arrivals.has(state);
  }

  report(): Pick<Progress, "states" | "neverRan" | "ran" | "faults"> {
    const states = this.#definition.states.map(({ name, source }, index): StateResult => {
      const replay = this.arrivals.get(index)?.replay;
      return replay ? { name, source, reached: true, frame: replay.frames, replay } : { name, source, reached: false };
    });
    return {
      states,
      neverRan: [...this.unused.values()],
      ran: this.#total - this.unused.size,
      faults: [...this.#faults.values()],
    };
  }
}
