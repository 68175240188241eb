import { findChromium } from "../harness/browser.js";
import { race } from "../harness/race.js";
import { figure, report, reportRatio } from "../harness/report.js";

const SHOWS = { sprites: "5,000 animated sprites", map: "A scrolling map of 3 layers" };

export async function drawing(): Promise<void> {
  if (!findChromium()) return report("Frames a second", "skipped", "no chromium on PATH or in CHROME_BIN");
  for (const [show, title] of Object.entries(SHOWS)) {
    const [own, phaser, kaplay] = await race(
      ["drawing", "Tagcade", show],
      ["drawing", "Phaser", show],
      ["drawing", "Kaplay", show],
    );
    const faster = phaser("rate").median > kaplay("rate").median ? phaser : kaplay;
    reportRatio(`${title}, over the faster peer`, own("rate"), faster("rate"), "frames a second");
    for (const [name, peer] of Object.entries({ phaser, kaplay })) {
      const isSame = peer("checksum").median === own("checksum").median;
      report(`  ${name}`, `${figure(peer("rate").median)} a second`, isSame ? "the same pixels" : "OTHER PIXELS");
    }
  }
}
