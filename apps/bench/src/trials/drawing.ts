import { openPage } from "../harness/browser.js";
import type { Round } from "../harness/trial.js";
import { gameOfShow, type ShowName, showOf } from "../scenes/shows.js";

/** One engine draws one show. The page is `page/drawing.ts`. */
export async function prepare(engine: "Tagcade" | "Phaser" | "Kaplay", name: ShowName): Promise<Round> {
  const page = await openPage("drawing-bundle.js");
  const show = showOf(name);
  const given = JSON.stringify(engine === "Tagcade" ? await gameOfShow(show) : show);
  await page.evaluate(`(async () => { window.round = drawing.roundOf(await drawing.showIn${engine}(${given})); })()`);
  return () => page.evaluate("round()");
}
