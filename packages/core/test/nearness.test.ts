import fc from "fast-check";
import { expect, it } from "vitest";
import { createGame } from "../src/index.js";
import { createOracle } from "./support/oracle.js";
import { defineShort, run } from "./support/play.js";
import { runs } from "./support/runs.js";

/** Asks both ways: through the index, and by trying each. */
const ASK = `<routine name="ask">
  <let px="round(self.x + random(-9, 20))" py="round(self.y + random(-9, 20))"/>
  <let held="count(crowd, it.x le px and px lt it.x + it.width and it.y le py and py lt it.y + it.height)"
    met="count(crowd, it.x + it.width - self.x > 1e-5 and self.x + self.width - it.x > 1e-5
      and it.y + it.height - self.y > 1e-5 and self.y + self.height - it.y > 1e-5) - count(self)"/>
  <inc found="held + met" wrong="(at(crowd, px, py) != held) + (overlaps(self, crowd) != met)"/>
</routine>`;

const CHANGES = [
  '<set self.x="round(random(-20, 200))"/>',
  '<set self.vx="round(random(-30, 30))" self.vy="round(random(-3, 3))"/>',
  '<set self.look="1 - self.look"/>',
  '<move object="crowd[random(0, 30)]" direction="up">13</move>',
  '<stop object="crowd[random(0, 30)]"/>',
  '<die/><spawn object="crowd" y="round(random(0, 150))" if="count(crowd) lt 27"/>',
  "<reverse/>",
];

const crowd = (size: number, onTouch: string, onTime: string) => `<variables found="0" wrong="0"/>${ASK}
  <group name="crowd" count="30" x="round(random(0, 200))" y="round(random(0, 150))" vx="if(self.index lt 15, 4, 0)">
    <rectangle name="small" width="8" height="8"/><rectangle name="large" width="${size}" height="12"/>
    <collision object="crowd"><call routine="ask"/>${onTouch}<call routine="ask"/></collision>
    <timer every="random(0, 0.1)">${onTime}<call routine="ask"/></timer>
  </group>`;

it("finds with at and overlaps what trying every object finds, in the midst of a move and after a restore", async () => {
  const change = fc.constantFrom(...CHANGES);
  const property = fc.asyncProperty(
    fc.nat(),
    fc.integer({ min: 1, max: 90 }),
    change,
    change,
    async (seed, ...parts) => {
      const definition = await defineShort(crowd(...parts));
      const game = run(createGame(definition, { seed }), 4);
      const earlier = game.snapshot();
      run(game, 5).restore(earlier);
      expect(run(game, 8).variables.wrong).toBe(0);
      expect(game.variables.found).toBeGreaterThan(0);
      expect(game.hash()).toBe(run(createOracle(definition, seed), 12).hash());
    },
  );
  await fc.assert(property, runs(8));
});

it("costs what is near, so a frame may ask a large map more often than it could try all of it", async () => {
  const tiles = `<group name="tiles" symbol="#"><rectangle width="8" height="8"/><map gap="8, 8">${`${"#".repeat(50)} `.repeat(50)}</map></group>`;
  const timer = '<timer after="0"><repeat times="20000" as="i"><inc n="at(tiles, i % 400, i / 50)"/></repeat></timer>';
  const definition = await defineShort(`<variables n="0"/><state name="s">${tiles}${timer}</state>`);
  expect(run(createGame(definition), 1).variables.n).toBe(20000);
});
