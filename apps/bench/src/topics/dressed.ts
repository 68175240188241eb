import { race } from "../harness/race.js";
import { reportRatio } from "../harness/report.js";

const GAMES = ["russet", "barrow", "cairn", "corona", "curling", "fourfold"];

export async function dressed(): Promise<void> {
  for (const name of GAMES) {
    const [drawn, bare] = await race(["dressed", name, true], ["dressed", name, false]);
    const counts = `${drawn("draws").median} objects with a <draw>, over ${bare("draws").median}`;
    reportRatio(`A step of ${name}: ${counts}`, drawn("step"), bare("step"), "µs");
  }
}
