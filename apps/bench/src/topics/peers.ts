import { writeFileSync } from "node:fs";
import { type ChartGroup, chartOf } from "../harness/chart.js";
import { race } from "../harness/race.js";
import { figure, report, reportRatio } from "../harness/report.js";

const PEERS = ["matter-js", "phaser-arcade", "rapier"];

/** With `BENCH_CHART` set to a path, it also writes the chart there. */
export async function peers(): Promise<void> {
  const groups: ChartGroup[] = [];
  for (const scene of ["lanes", "bricks", 1000, 10_000]) {
    const title = typeof scene === "number" ? `swarm of ${figure(scene)}` : scene;
    // Rapier has no light way to move bodies by hand and ask what overlaps.
    const engines = ["tagcade", ...PEERS.filter((peer) => scene !== "lanes" || peer !== "rapier")];
    const results = await race(...engines.map((engine) => ["scene", engine, scene] as const));
    const bars = results.map((result, index) => ({
      engine: engines[index] ?? "",
      microseconds: result("microseconds").median,
      result,
    }));
    const [own, ...others] = results.map((result) => result("microseconds"));
    const [fastest] = others.sort((a, b) => a.median - b.median);
    if (own && fastest) reportRatio(`${title}: the fastest peer's frame, over ours`, fastest, own, "µs");
    for (const { engine, microseconds, result } of bars) {
      report(
        `  ${engine}`,
        `${figure(microseconds)} µs`,
        `${figure(result("touches").median)} touches a frame, ${result("escaped").median} escaped`,
      );
    }
    groups.push({ title, bars });
  }
  // Phaser is the fastest peer at bricks.
  const [own, peer] = await race(["fresh-scene", "tagcade", "bricks"], ["fresh-scene", "phaser-arcade", "bricks"]);
  reportRatio("bricks, first 1,000 frames: Phaser's frame, over ours", peer("microseconds"), own("microseconds"), "µs");
  if (process.env.BENCH_CHART) writeFileSync(process.env.BENCH_CHART, chartOf(groups));
}
