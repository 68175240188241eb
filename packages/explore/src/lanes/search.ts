// A search is one row of attempts, whose steps and finds count in that order. Spare lanes make the next attempts ahead of time, on
// the guess that those before them change nothing. A wrong guess is dropped, so lanes and their timing cannot change a result.

import { readsPointer } from "../analysis/parts.js";
import type { Player, Work } from "../playing/player.js";
import { goalsOf } from "../search/goals.js";
import { shorten } from "../search/shorten.js";
import { TurnSearch } from "../turns/turn-search.js";
import type { Crew } from "./crew.js";
import type { Setup } from "./messages.js";
import { firstStage, PRESSES, patienceOf, Schedule, type Stage } from "./schedule.js";

export interface Plan extends Setup {
  readonly thorough: boolean;
  /** The most to count. */
  readonly steps: number;
}

/** The steps that rules get once every state is reached, unless the search is thorough. */
const AFTERWARDS = 500_000;
/** How many times an attempt's patience the search over presses gets in each round. */
const TURNS = 20;
/** The least and the most steps for shortening a way. Between them, it gets a quarter of what finding the way took. */
const SHORTENING = [15_000, 100_000];
/** Stages for each lane. One attempt may take as long as many others. */
const AHEAD = 16;

export function* search(player: Player, crew: Crew, { definition, target, thorough, bytes, steps }: Plan): Work {
  const { game, findings } = player;
  const goals = goalsOf(player, target);
  const schedule = new Schedule(findings, goals, game.seed);
  const turns = new TurnSearch(
    player,
    goals.states.flatMap(({ targets }) => targets),
    readsPointer([definition.roles, definition.states, definition.routines]),
    bytes,
  );

  let deadline = Infinity;
  const isOver = (): boolean => {
    if (!findings.hasReached(target)) return false;
    if (!thorough) deadline = Math.min(deadline, player.steps + AFTERWARDS);
    if (target !== undefined || goals.rules.every(({ isMet }) => isMet())) deadline = Math.min(deadline, player.steps);
    return player.steps >= deadline;
  };

  function* tryPresses(stage: Stage): Work {
    const patience = patienceOf(stage);
    crew.expect(schedule.tasksAfter(stage, AHEAD * crew.size));
    if (!findings.hasReached(target)) yield* turns.run(TURNS * patience, () => findings.hasReached(target));
    else yield* turns.run(patience, isOver);
    // A long attempt needs that memory for snapshots of its own.
    if (stage.round >= 0 && !isOver()) player.snapshots.clear();
  }

  /** Counts an attempt as its reports come in, whichever lane makes it. */
  function* attempt(stage: Stage): Work {
    const task = schedule.taskOf(stage);
    const lookAhead = (): void => crew.expect([task, ...schedule.tasksAfter(stage, AHEAD * crew.size)]);
    lookAhead();
    const [job] = crew.jobs;
    const began = player.steps;
    for (;;) {
      let isNews = false;
      while (job.entries.length > 0 && began + job.entries[0].step <= Math.min(steps, deadline)) {
        const [entry] = job.entries.splice(0, 1);
        if (entry.type === "error") throw entry.error;
        player.steps = began + entry.step;
        if (!player.adopt(entry)) continue;
        isNews = true;
        // This may bring the deadline forward.
        isOver();
      }
      player.steps = Math.min(began + job.steps, steps, deadline);
      if (isOver() || (job.isDone && player.steps === began + job.steps)) return;
      if (isNews) lookAhead();
      yield;
      crew.work(player.pauseAt - player.steps);
    }
  }

  for (let stage = firstStage(target === undefined); !isOver(); stage = schedule.after(stage))
    yield* stage.goal === PRESSES ? tryPresses(stage) : attempt(stage);
  crew.expect([]);
  if (target) yield* shorten(player, target, Math.min(Math.max(SHORTENING[0], player.steps / 4), SHORTENING[1]));
}

/** Counts the attempts that were made ahead of their turn, for a search that is cut short and will never come to them. */
export function salvage(player: Player, { jobs }: Crew, steps: number): void {
  for (const job of jobs.slice(1)) {
    if (player.steps + job.steps > steps) return;
    player.steps += job.steps;
    for (const entry of job.entries) if (entry.type !== "error") player.adopt(entry);
  }
}
