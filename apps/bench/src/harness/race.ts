import { type ChildProcess, fork } from "node:child_process";
import { Series } from "./series.js";
import type { Figures } from "./trial.js";

/** The name of a module in `trials/`, and its arguments. */
export type Entrant = readonly [trial: string, ...args: unknown[]];

/** What one entrant measured, by the name of the figure. */
export type Results = (figure: string) => Series;

const ROUNDS = 11;

/** Gives each entrant a process, and runs their rounds by turns after one to warm up. */
export async function race<const List extends readonly Entrant[]>(
  ...entrants: List
): Promise<{ [Index in keyof List]: Results }> {
  const runners: { child: ChildProcess; rounds: Figures[] }[] = [];
  try {
    for (const entrant of entrants) {
      const child = fork(new URL("worker.js", import.meta.url), [JSON.stringify(entrant)], {
        execArgv: ["--expose-gc"],
      });
      runners.push({ child, rounds: [] });
      await answerOf(child);
    }
    for (let round = 0; round <= ROUNDS; round++) {
      for (const { child, rounds } of runners) {
        child.send("round");
        const figures = await answerOf(child);
        if (round > 0) rounds.push(figures);
      }
    }
  } finally {
    for (const { child } of runners) child.kill();
  }
  const results = runners.map(
    ({ rounds }): Results =>
      (figure) =>
        new Series(rounds.map((figures) => figures[figure] ?? Number.NaN)),
  );
  return results as { [Index in keyof List]: Results };
}

function answerOf(child: ChildProcess): Promise<Figures> {
  return new Promise((resolve, reject) => {
    const fail = (): void => reject(new Error(`The trial ${child.spawnargs.at(-1)} ended early.`));
    child.once("exit", fail).once("message", (figures) => {
      child.off("exit", fail);
      resolve(figures as Figures);
    });
  });
}
