import type { Plugin } from "@tagcade/core";
import { readsPointer } from "../analysis/parts.js";
import { keyOf } from "../playing/findings.js";
import { Player, type Work } from "../playing/player.js";
import { createRandom } from "../playing/random.js";
import { follow, type Trail } from "../playing/trail.js";
import { Attempt, type Goal, type Search } from "../search/attempt.js";
import { goalsOf } from "../search/goals.js";
import { factsOf } from "../sensing/facts.js";
import { scoreOf } from "../sensing/score.js";
import type { Entry, Order, Report, Setup, Task } from "./messages.js";

/** A game, and all that is bound to it. */
interface Table {
  readonly search: Omit<Search, "random">;
  readonly goals: readonly Goal[];
  /** By state. Each keeps its snapshot. */
  readonly starts: Map<number, Trail>;
  /** The keys of all that the game has reported. */
  readonly faults: Set<string>;
}

/** Makes one attempt after another in a game of its own. None leaves a trace that the next could tell. */
export class Lane {
  readonly #setup: Setup;
  readonly #plugins: readonly Plugin[] | undefined;
  #table: Table;
  #ticket = 0;
  #work: Work | undefined;
  #entries: Entry[] = [];
  /** The player's steps when the attempt began. Those that lead to its starts do not count, as another lane may be there already. */
  #began: number | undefined;

  constructor(setup: Setup, plugins?: readonly Plugin[]) {
    this.#setup = setup;
    this.#plugins = plugins;
    this.#table = this.#layTable();
  }

  get isBusy(): boolean {
    return this.#work !== undefined;
  }

  get #steps(): number {
    return this.#began === undefined ? 0 : this.#table.search.player.steps - this.#began;
  }

  take({ ticket, task }: Order): void {
    // A game gives each warning only once, and the attempt that heard it may have been dropped.
    if (task && [...this.#table.faults].some((key) => !task.faults.includes(key))) this.#table = this.#layTable();
    this.#ticket = ticket;
    this.#work = task && this.#attempt(task);
    this.#entries = [];
    this.#began = undefined;
  }

  /** Plays at most so many steps. */
  advance(steps: number): Report {
    const { player } = this.#table.search;
    player.pauseAt = player.steps + steps;
    try {
      if (this.#work?.next().done) this.#work = undefined;
    } catch (error) {
      // It is thrown again if the search gets this far.
      this.#entries.push({ type: "error", error, step: this.#steps });
      this.#work = undefined;
    }
    return { ticket: this.#ticket, steps: this.#steps, entries: this.#entries.splice(0), isDone: !this.isBusy };
  }

  #layTable(): Table {
    const { definition, seed, target, avoid, bytes } = this.#setup;
    const player = new Player(definition, { seed, plugins: this.#plugins }, bytes, avoid);
    const { game, outline } = player;
    const usesPointer = readsPointer([definition.roles, definition.states, definition.routines]);
    const { states, rules } = goalsOf(player, target);
    const faults = new Set<string>();
    player.findings.onFind = (find) => {
      if (find.type === "fault") faults.add(keyOf(find.diagnostic));
      if (this.#began !== undefined) this.#entries.push({ ...find, step: this.#steps });
    };
    return {
      search: { player, outline, bytes, usesPointer, facts: factsOf(game, outline), score: scoreOf(game, outline) },
      goals: [...states, ...rules],
      starts: new Map([[0, player.start]]),
      faults,
    };
  }

  *#attempt({ goal, seed, grain, patience, reached, starts }: Task): Work {
    const { search, goals, starts: known } = this.#table;
    const { player } = search;
    const trails: Trail[] = [];
    for (const { state, moves } of starts) {
      const trail = known.get(state) ?? follow(player.start, moves);
      if (!(yield* player.goTo(trail))) continue;
      player.snapshots.clear();
      trail.snapshot ??= player.game.snapshot();
      known.set(state, trail);
      trails.push(trail);
    }
    yield* player.goTo(player.start);
    player.findings.forget(reached);
    this.#began = player.steps;
    const attempt = new Attempt({ ...search, random: createRandom(seed) }, goals[goal], grain);
    yield* attempt.run(trails, patience);
    player.snapshots.clear();
  }
}
