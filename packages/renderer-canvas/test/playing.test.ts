import { loadGame } from "@tagcade/loader";
import { describeInBrowser } from "@tagcade/testing/browser";
import { bundle } from "@tagcade/testing/bundle";
import { gameXml, objectXml } from "@tagcade/testing/xml";
import { expect, it } from "vitest";
import { load } from "./page.js";

const core = bundle('import * as core from "@tagcade/core"; Object.assign(window, core);');

const XML = gameXml(
  [
    objectXml("log", { velocity: [1, 0] }),
    objectXml("frog", { at: [100, 200], actions: { up: '<hop direction="up">20</hop>' } }),
  ],
  { keys: { up: '<trigger object="frog" action="up"/>' } },
);

describeInBrowser("playing in a page", (openPage) => {
  /** With `byHand`, the screen refreshes only when the page's `refreshAt(time)` is called. */
  async function start({ byHand = false } = {}) {
    const page = await load(await openPage());
    await page.addScriptTag({ content: await core });
    await page.evaluate(
      ([definition, isByHand]) => {
        if (isByHand) {
          const callbacks = [];
          window.requestAnimationFrame = (callback) => callbacks.push(callback);
          window.refreshAt = (time) => callbacks.splice(0).map((callback) => callback(time));
        }
        window.game = createGame(definition);
        window.session = play(game, { renderer: createCanvasRenderer(canvas), input: createCanvasInput(canvas) });
      },
      [(await loadGame(XML)).definition, byHand],
    );
    return page;
  }

  it.each([30, 60, 120, 144])("is at the same place after a second at %i Hz", async (hertz) => {
    const page = await start({ byHand: true });
    const found = await page.evaluate((rate) => {
      for (let refresh = 0; refresh <= rate; refresh++) refreshAt((1000 * refresh) / rate);
      return [game.frame, colorAt(59, 5), colorAt(60, 5)];
    }, hertz);
    expect(found).toEqual([60, "#000000", "#ffffff"]);
  });

  it("keeps a press and release that fall inside one frame", async () => {
    const page = await start({ byHand: true });
    await page.keyboard.press("ArrowUp");
    const y = await page.evaluate(() => {
      session.step();
      return game.find("frog").y;
    });
    expect(y).toBe(180);
  });

  it("does not leap ahead after a stall", async () => {
    const page = await start();
    const leap = await page.evaluate(async () => {
      await refreshes();
      for (const end = performance.now() + 1000; performance.now() < end; );
      let most = 0;
      for (let refresh = 0; refresh < 4; refresh++) {
        const before = game.frame;
        await refreshes(1);
        most = Math.max(most, game.frame - before);
      }
      return most;
    });
    expect(leap).toBeGreaterThan(0);
    expect(leap).toBeLessThanOrEqual(6);
  });

  // Headless Chromium never hides a page, so this does what hiding does: refreshes stop, and timers go on.
  it("pauses while the screen does not refresh, and then goes on from there", async () => {
    const page = await start({ byHand: true });
    const [hidden, shown] = await page.evaluate(async () => {
      refreshAt(0);
      await new Promise((resolve) => setTimeout(resolve, 100));
      const frame = game.frame;
      refreshAt(60_000);
      return [frame, game.frame];
    });
    expect(hidden).toBe(0);
    expect(shown).toBeLessThanOrEqual(6);
  });
});
