import { readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import * as lean from "@tagcade/core/lean";
import { describeInBrowser } from "@tagcade/testing/browser";
import { gameXml, objectXml } from "@tagcade/testing/xml";
import { expect, test } from "vitest";
import { folderWith } from "./drive.js";

const inGames = (path) => fileURLToPath(new URL(`../../../games/${path}`, import.meta.url));
const readJson = (path) => JSON.parse(readFileSync(inGames(path), "utf8"));

function exported(game) {
  const folder = folderWith({ "bare.xml": gameXml([objectXml("dot")]) });
  const { status, stderr } = folder.tagcade("export", game, "-o", "out.html");
  expect(status, stderr).toBe(0);
  const html = readFileSync(folder.path("out.html"), "utf8");
  const [, script] = /<script type="module">(.*?)<\/script>/s.exec(html);
  return { ...folder, html, script, url: pathToFileURL(folder.path("out.html")).href };
}

test("the shipped Frogger is at most 64 kB gzipped", () => {
  expect(gzipSync(exported("frogger").html).length).toBeLessThanOrEqual(64_000);
});

const FEATURES = Object.entries(lean).flatMap(([name, value]) => (typeof value === "object" ? [name] : []));

/** Texts that outlast minifying, each of which only one part of the core has. */
const MARKS = {
  game: /has no finite size/,
  world: /a world has no variable to set/,
  rigs: /orientation/,
  checks: /is not true or false/,
  "format 1": /\.format===1/,
  ...Object.fromEntries(FEATURES.map((name) => [name, new RegExp(`name:.${name}.[,}]`)])),
};

test.for([
  ["bare.xml", ["game"]],
  ["frogger", ["game", "animation", "holds", "leaps", "numbers", "pools", "riding", "solids", "sounds", "timers"]],
  ["crane", ["game", "rigs", "animation", "holds", "numbers", "pools", "puppets", "sounds", "timers"]],
  ["arm", ["world", "rigs"]],
])("the page of %s holds only what it uses", ([game, expected]) => {
  const marksIn = (code) => Object.keys(MARKS).filter((part) => MARKS[part].test(code));
  expect(marksIn(exported(game).script)).toEqual(expected);
  // The served page has the whole core, so no mark has gone stale.
  expect(marksIn(readFileSync(new URL("../dist/assets/page.js", import.meta.url), "utf8"))).toEqual(Object.keys(MARKS));
});

describeInBrowser("an exported page plays to the hash that run gives", (openPage) => {
  test.for(readJson("games.json"))("$name", async ({ name, file }) => {
    const { url, json } = exported(name);
    const isGame = file.endsWith(".xml");
    const replay = isGame ? readJson(`replays/${name}.replay.json`) : { seed: 1, frames: 120, events: [] };
    const flags = isGame ? ["--replay", inGames(`replays/${name}.replay.json`)] : ["--frames", replay.frames];
    const [{ hash }] = json("run", name, ...flags);

    const page = await openPage({ offline: true });
    await page.goto(url);
    await page.waitForFunction(() => window.game);
    const reached = await page.evaluate(({ seed, frames, events }) => {
      const due = Map.groupBy(events, ({ frame }) => frame);
      game.restart({ seed });
      while (game.frame < frames) {
        for (const { type, key, x, y } of due.get(game.frame + 1) ?? []) {
          if (type === "point") game.point(x, y);
          else game[type](key);
        }
        game.step();
        if (game.frame % 60 === 0) game.draw();
      }
      game.restore(JSON.parse(JSON.stringify(game.snapshot())));
      return game.hash();
    }, replay);
    expect(reached).toBe(hash);
  });
});
