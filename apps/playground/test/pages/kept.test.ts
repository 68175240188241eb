import { test } from "vitest";
import { click, describePlayground, live, openFiles } from "./site.js";

const BEST = `<tagcade><window name="Best" width="99" height="99"/><kept best="1"/><variables n="0"/>
  <state name="on"><input button="z"><inc best="5" n="1"/></input></state></tagcade>`;

describePlayground("kept values", (visit) => {
  test("outlast a restart and another opening, until they are forgotten", async () => {
    const page = await visit();
    await openFiles(page, { "best.xml": BEST });
    await live(page, "best (kept)").toBe("1");
    await page.locator("#screen canvas").press("z");
    await live(page, "n").toBe("1");
    await click(page, "Restart");
    await live(page, "n").toBe("0");
    await live(page, "best (kept)").toBe("6");
    await page.reload();
    await page.getByRole("treeitem").first().waitFor();
    await openFiles(page, { "best.xml": BEST });
    await live(page, "best (kept)").toBe("6");
    await click(page, "More");
    await click(page, "Forget the kept values");
    await live(page, "best (kept)").toBe("1");
  });
});
