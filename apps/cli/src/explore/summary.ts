import type { Exploration } from "@tagcade/explore";
import { markControls } from "@tagcade/model";
import type { Sources } from "../output/diagnostics.js";
import { table } from "../output/table.js";

interface Context {
  readonly reach: string | undefined;
  readonly output: string | undefined;
  readonly sources: Sources;
}

/** Characters of a rule's line that are quoted. */
const EXCERPT = 60;

const ENDINGS: Readonly<Record<Exploration["ended"], string>> = {
  done: "Done",
  seconds: "Out of time",
  steps: "Out of steps",
  signal: "Stopped",
};

export function count(number: number, noun: string): string {
  return `${String(number).replace(/\B(?=(\d{3})+$)/g, ",")} ${noun}${number === 1 ? "" : "s"}`;
}

/** The result for a person to read, line by line. */
export function* summarise(result: Exploration, { reach, output, sources }: Context): Generator<string> {
  const { states, neverRan, ran, steps, seconds, ended } = result;
  const missed = (name: string): string =>
    reach === undefined || name === reach ? "not reached within the time" : "not reached, and not looked for";
  yield* table(
    states.map((state) => [state.name, state.reached ? `reached at frame ${state.frame}` : missed(state.name)]),
  );

  const kinds = "rule, condition, <if>, <when>";
  if (neverRan.length === 0)
    yield ran === 0 ? `\nThe game has no ${kinds} or routine.\n` : `\nEvery ${kinds} and routine ran.\n`;
  else {
    yield `\nNever ran${reach === undefined ? "" : ", and not looked for"}:\n`;
    const lines = new Map([...sources].map(([file, text]) => [file, text.split(/\r\n?|\n/)]));
    yield* table(
      neverRan.map(({ kind, source: { file, line, column } }) => {
        const text = lines.get(file)?.[line - 1] ?? "";
        const [tag] = text.slice(column - 1, column - 1 + EXCERPT).split(/(?<=>)/);
        return [`${file}:${line}:${column}`, kind, tag ?? ""];
      }),
    );
  }

  yield `\n${ENDINGS[ended]} after ${count(steps, "step")} in ${seconds.toFixed(1)} s.\n`;
  if (output !== undefined && ended === "done") yield `${markControls(`Wrote the way to "${reach}" to ${output}.`)}\n`;
}

/** The result for a program to read. Replays are left to `-o`. */
export function recordOf({ ended, steps, seconds, states, neverRan, faults }: Exploration, seed: number): object {
  return {
    ended,
    seed,
    steps,
    seconds: Number(seconds.toFixed(3)),
    states: states.map(({ name, ...state }) => ({
      name,
      reached: state.reached,
      frame: state.reached ? state.frame : null,
    })),
    neverRan: neverRan.map(({ kind, source }) => ({ kind, ...source })),
    diagnostics: faults,
  };
}
