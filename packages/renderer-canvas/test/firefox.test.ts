// What browsers are known to differ in. The other tests of this package run in Chromium.
import { describeInFirefox } from "@tagcade/testing/firefox";
import { expect, it } from "vitest";
import { load } from "./page.js";

describeInFirefox("a canvas in Firefox", (openPage) => {
  it("draws and points in the right pixels under CSS zoom", async () => {
    const page = await load(
      await openPage(),
      '<canvas style="zoom: 2; width: 200px; border: 5px solid; padding: 3px"></canvas>',
    );
    await page.evaluate(() => {
      createCanvasRenderer(canvas).render(sceneOf([], 200, 100));
      createCanvasInput(canvas).listen((event) => Object.assign(window, { event0: event }));
      return refreshes();
    });
    await page.mouse.move(117, 177);
    expect(await page.evaluate("refreshes().then(() => [canvas.width, event0.x, event0.y])")).toEqual([400, 50, 80]);
  });

  it.each(["square", "sawtooth", "noise"])("never clips a mix of %s waves", async (wave) => {
    const page = await load(await openPage());
    const peak = await page.evaluate(async (shape) => {
      const context = new OfflineAudioContext(1, 48000, 48000);
      const audio = createWebAudio({ context });
      const notes = [{ wave: shape, seconds: 1, pitch: 50, to: 16000 }];
      for (const name of "abcd") audio.play({ name, volume: 1, notes });
      return (await context.startRendering()).getChannelData(0).reduce((most, each) => Math.max(most, Math.abs(each)));
    }, wave);
    expect(peak).toBeGreaterThan(0.7);
    expect(peak).toBeLessThanOrEqual(1);
  });
});
