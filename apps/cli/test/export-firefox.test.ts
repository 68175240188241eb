import { readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { createGame } from "@tagcade/core";
import { loadGameFile } from "@tagcade/loader/node";
import { describeInBrowser } from "@tagcade/testing/browser";
import { describeInFirefox } from "@tagcade/testing/firefox";
import { expect, test } from "vitest";
import { folderWith } from "./drive.js";

const FRAMES = 480;
const CODES = {
  left: "ArrowLeft",
  right: "ArrowRight",
  up: "ArrowUp",
  down: "ArrowDown",
  space: " ",
  enter: "Enter",
};

const shipped = (file) => fileURLToPath(new URL(`../../../games/${file}`, import.meta.url));

/** Runs before the page's own script. It fixes the seed, and the screen then refreshes only in `runTo`. */
function takeOver(seed) {
  crypto.getRandomValues = (array) => array.fill(seed);
  const callbacks = new Map();
  let requests = 0;
  window.requestAnimationFrame = (callback) => callbacks.set(++requests, callback) && requests;
  window.cancelAnimationFrame = (request) => callbacks.delete(request);
  let refreshes = 0;
  window.runTo = (frame) => {
    for (let tries = 0; game.frame < frame && tries < 1000; tries++) {
      const time = (1000 * refreshes++) / game.framerate;
      for (const [request, callback] of [...callbacks]) if (callbacks.delete(request)) callback(time);
    }
  };
}

/** Types the start of a shipped replay into the exported page, and gives how that ended. */
async function playExported(page, addInitScript, name, { seed, events }) {
  const { path, tagcade } = folderWith();
  expect(tagcade("export", name, "-o", "out.html").status).toBe(0);
  await addInitScript.call(page, takeOver, seed);
  await page.goto(pathToFileURL(path("out.html")).href);
  await expect.poll(() => page.evaluate("Boolean(window.game)"), { timeout: 30_000 }).toBe(true);
  for (const { frame, type, key } of events) {
    await page.evaluate(`runTo(${frame - 1})`);
    await page.keyboard[type === "press" ? "down" : "up"](CODES[key]);
  }
  return page.evaluate(`runTo(${FRAMES}), [game.frame, game.state, game.hash()]`);
}

const runs = await Promise.all(
  ["frogger", "asteroids"].map(async (name) => {
    const whole = JSON.parse(readFileSync(shipped(`replays/${name}.replay.json`), "utf8"));
    const replay = { ...whole, frames: FRAMES, events: whole.events.filter(({ frame }) => frame <= FRAMES) };
    const game = createGame((await loadGameFile(shipped(`${name}.xml`))).definition, { replay });
    while (game.frame < FRAMES) game.step();
    return [name, replay, [FRAMES, "playing", game.hash()]];
  }),
);

// Both are held to the hash that Node gives, and so to each other's.
describeInBrowser("an exported page in Chromium", (openPage) => {
  test.for(runs)("plays %s to the same hash", async ([name, replay, ending]) => {
    const page = await openPage();
    expect(await playExported(page, page.addInitScript, name, replay)).toEqual(ending);
  });
});

describeInFirefox("an exported page in Firefox", (openPage) => {
  test.for(runs)("plays %s to the same hash", async ([name, replay, ending]) => {
    const page = await openPage();
    expect(await playExported(page, page.evaluateOnNewDocument, name, replay)).toEqual(ending);
  });
});
