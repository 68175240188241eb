import { race } from "../harness/race.js";
import { figure, report } from "../harness/report.js";

export async function frogger(): Promise<void> {
  const [playing] = await race(["shipped-step", "frogger"]);
  report("Steps a second, while its replay plays", figure(1e6 / playing("microseconds")));
}
