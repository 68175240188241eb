import { describeInFirefox } from "@tagcade/testing/firefox";
import { it } from "vitest";
import { eventually, HOPPER, linkToGame, serveSite } from "./site.js";

describeInFirefox("the playground in Firefox", (openPage) => {
  const addressOf = serveSite();

  async function visitHopper() {
    const page = await openPage();
    await page.setViewport({ width: 1100, height: 750 });
    await page.goto(addressOf() + linkToGame(HOPPER));
    const textOf = (selector: string) =>
      eventually(() => page.evaluate((each) => document.querySelector(each)?.textContent ?? "", selector));
    await textOf("#tree").toContain("hopper");
    const { x, y, width } = await (await page.$("#screen")).boundingBox();
    await page.mouse.click(x + (width * 40) / 320, y + (width * 120) / 320);
    await textOf("#live dd").toBe("20");
    return { page, textOf };
  }

  it("edits with completion, mends a slip, and replays the keys on the new game", async () => {
    const { page, textOf } = await visitHopper();
    await page.keyboard.press("d");
    await textOf("#live dd").toBe("50");
    await page.locator(".cm-line::-p-text(stride)").click();
    await page.keyboard.press("End");
    for (const _ of "</variable>") await page.keyboard.press("ArrowLeft");
    await page.keyboard.type(" + ther");
    await textOf(".cm-tooltip-autocomplete").toContain("there");
    await textOf("#problems").toContain('did you mean "there"?');
    await page.keyboard.press("Escape");
    await page.click("#problems .fix");
    await page.keyboard.type(" + 15");
    await textOf("#summary").toBe("No problems");
    await textOf("#live dd").toBe("65");
  });

  it("swaps the canvas for a terminal in mid-game", async () => {
    const { page, textOf } = await visitHopper();
    await page.keyboard.press("d");
    await textOf("#live dd").toBe("50");
    await page.click('[name="renderer"][value="terminal"]');
    await page.waitForSelector('.xterm-rows [style*="color:#ffffff"]');
    await page.keyboard.press("d");
    await textOf("#live dd").toBe("80");
  });

  it("finds a win, and plays it", async () => {
    const { page, textOf } = await visitHopper();
    await page.click("#search");
    await textOf("#verdict").toMatch(/^It reached "won"/);
    await page.click("#watch");
    await textOf("#state").toBe("won");
  });
});
