import { fileURLToPath } from "node:url";
import { race } from "../harness/race.js";
import { figure, report, reportRatio } from "../harness/report.js";

const COMMAND_LINE = fileURLToPath(new URL("../../../cli/dist/tagcade.js", import.meta.url));

export async function frogger(): Promise<void> {
  const [playing] = await race(["snapshots", "frogger"]);
  const step = playing("step");
  report("Steps a second, while its replay plays", figure(1e6 / step.median));
  reportRatio("A snapshot and a restore, over a step", playing("save"), step, "µs");
  reportRatio("The same, with what the next step then redoes", playing("both").minus(step), step, "µs");
  reportRatio("A restart with a new seed, over a snapshot and a restore", playing("restart"), playing("save"), "µs");

  for (const [columns, rows] of [
    [80, 24],
    [213, 64],
  ]) {
    const [bytes] = await race(["terminal-bytes", "frogger", columns, rows]);
    reportRatio(
      `Terminal bytes a frame, over a redraw, at ${columns} by ${rows}`,
      bytes("changed"),
      bytes("whole"),
      "B",
    );
  }

  const [run, bare] = await race(["process", COMMAND_LINE, "run", "frogger", "--frames", "0"], ["process", "-e", "0"]);
  reportRatio("run frogger --frames 0, over node -e 0 (budget: 5)", run("milliseconds"), bare("milliseconds"), "ms");
}
