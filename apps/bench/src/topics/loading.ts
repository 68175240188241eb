import { race } from "../harness/race.js";
import { figure, report } from "../harness/report.js";

export async function loading(): Promise<void> {
  const [small, large] = await race(["load", 10_000], ["load", 100_000]);
  for (const [measure, unit, short] of [
    ["Time", "milliseconds", "ms"],
    ["Memory held", "megabytes", "MB"],
  ] as const) {
    const detail = `${figure(large(unit))} ${short} over ${figure(small(unit))} ${short}`;
    report(`${measure} for 100,000 members, over 10,000`, `${figure(large(unit) / small(unit))} times`, detail);
  }
}
