import { race } from "../harness/race.js";
import { figure, report, reportRatio } from "../harness/report.js";

const PEERS = ["matter-js", "phaser-arcade", "rapier"];

export async function peers(): Promise<void> {
  for (const scene of ["lanes", "bricks", 1000, 10_000]) {
    // Rapier has no light way to move bodies by hand and ask what overlaps.
    const engines = ["tagcade", ...PEERS.filter((peer) => scene !== "lanes" || peer !== "rapier")];
    const results = await race(...engines.map((engine) => ["scene", engine, scene] as const));
    const [own = 0, ...others] = results.map((result) => result("microseconds"));
    reportRatio(
      `${typeof scene === "number" ? `swarm of ${figure(scene)}` : scene}: the fastest peer's frame, over ours`,
      Math.min(...others),
      own,
      "µs",
    );
    results.forEach((result, index) => {
      report(
        `  ${engines[index]}`,
        `${figure(result("microseconds"))} µs`,
        `${figure(result("touches"))} touches a frame, ${result("escaped")} escaped`,
      );
    });
  }
}
