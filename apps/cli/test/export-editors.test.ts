import { pathToFileURL } from "node:url";
import { describeInBrowser } from "@tagcade/testing/browser";
import { SAVED_GAME } from "@tagcade/testing/saved";
import { expect, test } from "vitest";
import { folderWith } from "./drive.js";

describeInBrowser("a page made from the files of Tiled and Aseprite", (openPage) => {
  test("draws its map offline, and plays to the hash that run gives", async () => {
    const { tagcade, json, path } = folderWith(SAVED_GAME);
    expect(tagcade("export", "lawn.xml", "-o", "lawn.html").status).toBe(0);
    const [{ hash, state }] = json("run", "lawn.xml", "--frames", 60, "--keys", "1:+right");
    expect(state).toBe("won");

    const page = await openPage({ offline: true });
    await page.goto(pathToFileURL(path("lawn.html")).href);
    await page.waitForFunction(
      () => document.querySelector("canvas").getContext("2d").getImageData(1, 1, 1, 1).data.join() === "0,255,0,255",
    );
    const hero = await page.evaluate(() => [...game.draw().items.find(({ name }) => name === "hero").picture.pixels]);
    expect(hero.slice(-3)).toEqual([0, 0, 255]);
    const reached = await page.evaluate(() => {
      game.restart({ seed: 1 });
      game.press("right");
      while (game.frame < 60) game.step();
      return game.hash();
    });
    expect(reached).toBe(hash);
  });
});
