import type { Exploration, StateResult } from "@tagcade/explore";
import { markControls } from "@tagcade/model";
import type { Sources } from "../output/diagnostics.js";
import { table } from "../output/table.js";

interface Context {
  readonly reach: string | undefined;
  readonly avoid: readonly string[];
  readonly output: string | undefined;
  readonly sources: Sources;
}

/** Characters of a rule's line that are quoted. */
const EXCERPT = 60;

/** The most states of one way that are named in their order. */
const STAYS = 6;

const ENDINGS: Readonly<Record<Exploration["ended"], string>> = {
  done: "Done",
  seconds: "Out of time",
  steps: "Out of steps",
  signal: "Stopped",
};

export function count(number: number, noun: string): string {
  return `${String(number).replace(/\B(?=(\d{3})+$)/g, ",")} ${noun}${number === 1 ? "" : "s"}`;
}

/** A long way mostly goes round a few states, so it names each of them once. */
function showWay(through: readonly string[]): string {
  if (through.length <= STAYS) return through.join(" > ");
  const names = [...new Set(through)];
  const more = names.length > STAYS ? ` and ${names.length - STAYS} more` : "";
  return `${names.slice(0, STAYS).join(", ")}${more} (${count(through.length, "change")} of state)`;
}

/** The result for a person to read, line by line. */
export function* summarise(result: Exploration, { reach, avoid, output, sources }: Context): Generator<string> {
  const { states, neverRan, ran, steps, seconds, ended } = result;
  const outcomeOf = (state: StateResult): string => {
    if (state.reached)
      return `reached at frame ${state.frame}${state.through.length > 0 ? `, through ${showWay(state.through)}` : ""}`;
    if (avoid.includes(state.name)) return "avoided";
    return reach === undefined || state.name === reach
      ? "not reached within the time"
      : "not reached, and not looked for";
  };
  yield* table(states.map((state) => [state.name, outcomeOf(state)]));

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
      ...(state.reached && { through: state.through }),
    })),
    neverRan: neverRan.map(({ kind, source }) => ({ kind, ...source })),
    diagnostics: faults,
  };
}
