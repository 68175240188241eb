import { openPage } from "../harness/browser.js";
import type { Round } from "../harness/trial.js";
import { meadowOf } from "../scenes/meadow.js";

/** Plays a meadow in real time on a canvas of 1280 by 720, with no GPU. The page is `page/meadow.ts`. */
export async function prepare(blades: number): Promise<Round> {
  const page = await openPage("bundle.js");
  await page.evaluate(`meadow.start(${JSON.stringify(await meadowOf(blades))})`);
  return () => page.evaluate("meadow.measure()");
}
