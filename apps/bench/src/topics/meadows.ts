import { findChromium } from "../harness/browser.js";
import { race } from "../harness/race.js";
import { figure, report, reportRatio } from "../harness/report.js";

export async function meadows(): Promise<void> {
  const [small, large] = await race(["meadow", 100], ["meadow", 1000]);
  reportRatio("A step of 1,000 blades, over 100", large("step"), small("step"), "µs");
  reportRatio("A step and its scene of 1,000 blades, over 100", large("frame"), small("frame"), "µs");
  const measure = "Frames drawn a second in Chromium, of 1,000 blades";
  if (!findChromium()) return report(measure, "skipped", "no chromium on PATH or in CHROME_BIN");
  const [browser] = await race(["meadow-in-browser", 1000]);
  report(measure, figure(browser("drawn").median));
}
