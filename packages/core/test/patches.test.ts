import { readFileSync } from "node:fs";
import { loadGame } from "@tagcade/loader";
import type { GameDefinition } from "@tagcade/model";
import fc from "fast-check";
import { expect, test } from "vitest";
import { patches } from "../src/features/patches/patches.js";
import { featuresUsedBy } from "../src/game/all-features.js";
import { startGame } from "../src/game/start-game.js";
import { createGame, type Game, type Snapshot } from "../src/index.js";
import { arbitraryKeys, BOTH_FORMS, stepWith } from "./support/arbitrary-games.js";
import { runs } from "./support/runs.js";

type Key = [string, boolean];

const patched = (definition: GameDefinition, seed: number) =>
  startGame(definition, [...featuresUsedBy(definition), patches], { seed });
const plain = (definition: GameDefinition, seed: number) => startGame(definition, featuresUsedBy(definition), { seed });

const WAYS = ["save", "save", "overwrite", "overwrite", "load", "load", "load", "post", "store", "restart"] as const;
const journeys = fc.array(
  fc.record({
    way: fc.constantFrom(...WAYS),
    slot: fc.nat(2),
    game: fc.constantFrom(0, 0, 0, 0, 1, 2),
    frames: fc.nat(6),
  }),
  { minLength: 25, maxLength: 25 },
);
type Journey = typeof journeys extends fc.Arbitrary<infer T> ? T : never;

/** Three games pass snapshots about. Each has a twin that makes no patches, and only ever restores from JSON. */
function travel(definition: GameDefinition, keys: Key[], journey: Journey) {
  const games: Game[] = [patched(definition, 5), patched(definition, 6), plain(definition, 5)];
  const twins = games.map(({ seed }) => plain(definition, seed));
  const saved: Snapshot[] = games.map((game) => game.snapshot());
  const stored = twins.map((twin) => JSON.stringify(twin.snapshot()));
  let played = 0;
  for (const { way, slot, game: index, frames } of journey) {
    const [game, twin] = [games[index], twins[index]];
    if (way === "save" || way === "overwrite") {
      saved[slot] = game.snapshot(way === "save" ? undefined : saved[slot]);
      stored[slot] = JSON.stringify(twin.snapshot());
    } else if (way === "restart") {
      for (const each of [game, twin]) each.restart({ seed: 5 + slot });
    } else {
      const snapshot = saved[slot];
      game.restore(
        way === "load" ? snapshot : way === "post" ? structuredClone(snapshot) : JSON.parse(JSON.stringify(snapshot)),
      );
      twin.restore(JSON.parse(stored[slot]));
    }
    for (let frame = 0; frame < frames; frame++, played++)
      for (const each of [game, twin]) stepWith(each, keys[played % keys.length]);
    expect(game.hash()).toBe(twin.hash());
  }
  expect(saved.map((snapshot) => JSON.stringify(snapshot))).toEqual(stored);
}

test.each(BOTH_FORMS)("in a %s, snapshots that are patches play on as whole ones do", async (_, games) => {
  await fc.assert(
    fc.asyncProperty(games, arbitraryKeys, journeys, async (xml, keys, journey) =>
      travel((await loadGame(xml)).definition, keys, journey),
    ),
    runs(15),
  );
});

const MEADOW = `<tagcade><window name="Meadow" width="300" height="200"/><variables found="0"/>
  <group name="tiles" count="240" x="random(0, 290)" y="random(0, 190)" enabled="true">
    <rectangle width="6" height="6"/>
    <collision object="balls"><set self.x="random(0, 290)"/></collision>
    <timer every="random(0.05, 0.6)"><set self.y="random(0, 190)"/></timer>
  </group>
  <group name="balls" count="4" x="random(0, 290)" y="random(0, 190)" vx="random(-9, 9)" vy="random(-9, 9)">
    <rectangle width="12" height="12"/>
    <collision edge="all"><bounce/></collision>
    <timer every="0"><inc found="overlaps(self, tiles)"/></timer>
  </group></tagcade>`;

test.each([
  ["whose sleepers keep changing", MEADOW],
  ["with maps, tweens and sequences", readFileSync(new URL("support/logic.xml", import.meta.url), "utf8")],
])("so do those of a game %s", async (_, xml) => {
  const { definition } = await loadGame(xml);
  fc.assert(
    fc.property(arbitraryKeys, journeys, (keys, journey) => travel(definition, keys, journey)),
    runs(3),
  );
});

test("a large game goes back to a snapshot from long ago, and plays on as it did", async () => {
  const game = createGame((await loadGame(MEADOW)).definition);
  const first = game.snapshot();
  const latest = game.snapshot();
  const future = () =>
    Array.from({ length: 60 }, () => {
      game.step();
      game.restore(game.snapshot(latest));
      return game.hash();
    });
  const straight = createGame(game.definition);
  const expected = Array.from({ length: 60 }, () => {
    straight.step();
    return straight.hash();
  });
  expect(future()).toEqual(expected);
  game.restore(first);
  expect(future()).toEqual(expected);
});
