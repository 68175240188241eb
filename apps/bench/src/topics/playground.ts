import { findChromium } from "../harness/browser.js";
import { race } from "../harness/race.js";
import { figure, report } from "../harness/report.js";

export async function playground(): Promise<void> {
  const measure = "A keystroke in Frogger to the reloaded game";
  if (!findChromium()) return report(measure, "skipped", "no chromium on PATH or in CHROME_BIN");
  const time = async (name: string, frames: number): Promise<number> => {
    const [typing] = await race(["playground", frames]);
    report(name, `${figure(typing("loaded").median)} ms`, `${figure(typing("shown").median)} ms until it is painted`);
    return typing("kilobytes").median;
  };
  // One at a time, since a page that is playing takes a core.
  const kilobytes = await time(measure, 0);
  await time("The same, with 10 seconds of play to replay", 600);
  report("The first load, gzipped", `${figure(kilobytes)} kB`);
  const [small] = await race(["typing", 1000]);
  const [large] = await race(["typing", 100_000]);
  const [few, many] = [small("key").median, large("key").median];
  report(
    "The slowest key of a word, with 100,000 objects against 1,000",
    `${figure(many / few)} times`,
    `${figure(many)} and ${figure(few)} ms`,
  );
  report("Starting those 100,000, once the keys rest", `${figure(large("start").median)} ms`, "of the page's thread");
}
