import type { Diagnostic, GameDefinition, GameEvent, Replay, Source } from "@tagcade/core";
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
  readonly #faults = new Map<string, Diagnostic>();

  constructor(definition: GameDefinition) {
    this.#definition = definition;
    const all = [
      ...definition.roles.flatMap(({ rules }) => rules.map(({ source }): Unused => ({ kind: "rule", source }))),
      ...definition.states.flatMap(({ conditions }) =>
        conditions.map(({ source }): Unused => ({ kind: "condition", source })),
      ),
    ];
    all.sort(({ source: a }, { source: b }) =>
      a.file === b.file ? a.line - b.line || a.column - b.column : a.file < b.file ? -1 : 1,
    );
    for (const unused of all) this.unused.set(placeOf(unused.source), unused);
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

  report(): Pick<Progress, "states" | "neverRan" | "faults"> {
    const states = this.#definition.states.map(({ name, source }, index): StateResult => {
      const replay = this.arrivals.get(index)?.replay;
      return replay ? { name, source, reached: true, frame: replay.frames, replay } : { name, source, reached: false };
    });
    return { states, neverRan: [...this.unused.values()], faults: [...this.#faults.values()] };
  }
}
