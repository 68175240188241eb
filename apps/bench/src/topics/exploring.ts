import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { figure, report } from "../harness/report.js";

const COMMAND_LINE = fileURLToPath(new URL("../../../cli/dist/tagcade.js", import.meta.url));
const FROGGER = new URL("../../../cli/dist/games/frogger.xml", import.meta.url);

/** Seconds. The rate is taken between the two, which leaves out the start of threads and the compiler's work in each. */
const SHORT = 2.5;
const LONG = 8;

function search(game: string, threads: number, seconds: number): { steps: number; seconds: number } {
  const flags = ["--json", "--seconds", `${seconds}`, "--threads", `${threads}`];
  return JSON.parse(execFileSync(process.execPath, [COMMAND_LINE, "explore", game, ...flags], { encoding: "utf8" }));
}

function compare(measure: string, rateOf: (threads: number) => number): void {
  const [one, two] = [rateOf(1), rateOf(2)];
  report(measure, `${figure(two / one)} times`, `${figure(two)} steps a second over ${figure(one)}`);
}

export function exploring(): void {
  const folder = mkdtempSync(join(tmpdir(), "tagcade-bench-"));
  try {
    // A state that cannot be reached keeps the search going for all of its time.
    const endless = join(folder, "endless.xml");
    const far = '<state name="far"><shows/><inputs/></state>';
    writeFileSync(endless, readFileSync(FROGGER, "utf8").replace("</states>", `${far}$&`));
    compare("Futures a second on two threads, over one", (threads) => {
      const [short, long] = [search(endless, threads, SHORT), search(endless, threads, LONG)];
      return (long.steps - short.steps) / (long.seconds - short.seconds);
    });
    compare("The same, in a search that is soon done", (threads) => {
      const { steps, seconds } = search("frogger", threads, LONG);
      return steps / seconds;
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
