import type { Command, Diagnostic, GameDefinition, GameEvent, Replay, Source } from "@tagcade/core";
import { allOf, blocksOf } from "../analysis/blocks.js";
import type { Outline } from "../analysis/outline.js";
import { addTo } from "../analysis/parts.js";
import type { Progress, StateResult, Unused } from "../api/exploration.js";
import { type Move, type Trail, wayTo } from "./trail.js";

/** Roles that inherit one rule each have a copy of it, so a rule is known by its place. */
export const placeOf = ({ file, line, column }: Source): string => `${line}:${column}:${file}`;

/** A game warns of each place once, whatever the code. */
export const keyOf = (fault: Diagnostic): string => `${fault.severity === "error" ? fault.code : ""}:${placeOf(fault)}`;

/** What a new game made of the way into a state. */
export interface Proof {
  readonly replay: Replay;
  /** The names of the states on the way. */
  readonly through: readonly string[];
}

/** One thing that was seen, as plain data. */
export type Find =
  | { readonly type: "ran"; readonly place: string }
  | { readonly type: "fault"; readonly diagnostic: Diagnostic }
  | { readonly type: "arrival"; readonly state: number; readonly moves: readonly Move[]; readonly proof: Proof };

/** All that has been seen in any future. */
export class Findings {
  /** The first way found into each state, by its index. */
  readonly arrivals = new Map<number, { readonly trail: Trail; readonly proof: Proof }>();
  /** By place. */
  readonly unused = new Map<string, Unused>();
  /** Hears each thing the first time that it is seen. */
  onFind: ((find: Find) => void) | undefined;
  readonly #definition: GameDefinition;
  /** How many states are not avoided. */
  readonly #wanted: number;
  readonly #heard = new Set<Source>();
  /** For a list of commands, or one command, the places of the blocks that have run once it has. */
  readonly #around = new Map<object, string[]>();
  #heardLists = new WeakSet<object>();
  readonly #all: ReadonlyMap<string, Unused>;
  /** States that others have reached. */
  #given: readonly number[] = [];
  readonly #faults = new Map<string, Diagnostic>();

  constructor({ definition, avoided }: Outline) {
    this.#definition = definition;
    this.#wanted = definition.states.length - avoided.size;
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
    this.#all = new Map(this.unused);
  }

  get faultKeys(): string[] {
    return [...this.#faults.keys()];
  }

  /** Starts again from nothing, but that these states need no finding. */
  forget(reached: readonly number[]): void {
    this.#given = reached;
    this.arrivals.clear();
    this.#faults.clear();
    this.#heard.clear();
    this.#heardLists = new WeakSet();
    for (const [place, unused] of this.#all) this.unused.set(place, unused);
  }

  /** A sequence runs its lists in pieces, so a piece counts for the blocks around its first command. */
  hearCommands(commands: readonly Command[]): void {
    if (this.#heardLists.has(commands)) return;
    this.#heardLists.add(commands);
    for (const place of this.#around.get(commands[0] ?? commands) ?? []) this.#noteRun(place);
  }

  hear(event: GameEvent): void {
    if (event.type === "fault") this.addFault(event.diagnostic);
    if ((event.type !== "rule" && event.type !== "condition") || this.#heard.has(event.source)) return;
    this.#heard.add(event.source);
    this.#noteRun(placeOf(event.source));
  }

  #noteRun(place: string): void {
    if (this.unused.delete(place)) this.onFind?.({ type: "ran", place });
  }

  addArrival(state: number, trail: Trail, proof: Proof): void {
    this.arrivals.set(state, { trail, proof });
    this.onFind?.({ type: "arrival", state, moves: wayTo(trail), proof });
  }

  /** Tells whether it is the first of its kind at its place. */
  addFault(diagnostic: Diagnostic): boolean {
    const key = keyOf(diagnostic);
    if (this.#faults.has(key)) return false;
    this.#faults.set(key, diagnostic);
    this.onFind?.({ type: "fault", diagnostic });
    return true;
  }

  /** Whether that state has been reached or, with none, every state that is not avoided. */
  hasReached(state: number | undefined): boolean {
    if (state === undefined) return this.arrivals.size === this.#wanted;
    return this.arrivals.has(state) || this.#given.includes(state);
  }

  report(): Pick<Progress, "states" | "neverRan" | "ran" | "faults"> {
    const states = this.#definition.states.map(({ name, source }, index): StateResult => {
      const proof = this.arrivals.get(index)?.proof;
      return proof
        ? { name, source, reached: true, frame: proof.replay.frames, ...proof }
        : { name, source, reached: false };
    });
    return {
      states,
      neverRan: [...this.unused.values()],
      ran: this.#all.size - this.unused.size,
      faults: [...this.#faults.values()],
    };
  }
}
