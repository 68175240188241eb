// Solid means solid: boxes and circles are driven through random maps, at speeds that do not divide the tile.

import { circle, objectXml, pair, rectangle } from "@tagcade/testing/xml";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createGame, type ObjectReport } from "../src/index.js";
import { createOracle } from "./support/oracle.js";
import { define, rule, run, start, tiles } from "./support/play.js";
import { runs } from "./support/runs.js";

const TILE = 16;
const SIDE = 11;
const solid = rule('class="solid"', "<stick/>");

const speed = fc.oneof(fc.integer({ min: 11, max: 1000 }), fc.integer({ min: 1000, max: 20_599 })).map((n) => n / 103);
const signed = fc.tuple(speed, fc.constantFrom(1, -1, 1, -1, 0)).map(([size, sign]) => size * sign);
const velocity = fc.oneof(
  fc.tuple(signed, signed),
  fc.tuple(signed, fc.constantFrom(1, -1)).map(([v, sign]): [number, number] => [v, v * sign]),
);
const sprite = fc.constantFrom(rectangle(16, 16), rectangle(7.3, 12.1), rectangle(1, 1), circle(8), circle(3.3));

/** A walled map whose middle tile is open. */
const map = fc
  .array(fc.constantFrom(..."#.."), { minLength: SIDE * SIDE, maxLength: SIDE * SIDE })
  .map((cells) =>
    Array.from({ length: SIDE }, (_, y) =>
      Array.from({ length: SIDE }, (_, x) =>
        x % (SIDE - 1) === 0 || y % (SIDE - 1) === 0 ? "#" : x === 5 && y === 5 ? "." : cells[y * SIDE + x],
      ).join(""),
    ),
  );

/** The open tiles that can be walked to from the middle, never across a corner. */
function reachable(rows: string[]) {
  const found = new Set(["5,5"]);
  for (const tile of found) {
    const [x, y] = tile.split(",").map(Number);
    for (const [column, row] of [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ])
      if (rows[row][column] === ".") found.add(`${column},${row}`);
  }
  return found;
}

function tilesUnder({ x, y, width, height }: ObjectReport) {
  const covered = (from: number, size: number) => [from + 1e-5, from + size - 1e-5].map((at) => Math.floor(at / TILE));
  return covered(x, width).flatMap((column) => covered(y, height).map((row) => `${column},${row}`));
}

test("nothing ends inside a wall or leaks through a corner, and the oracle agrees", async () => {
  await fc.assert(
    fc.asyncProperty(
      map,
      sprite,
      fc.boolean(),
      fc.array(velocity, { minLength: 12, maxLength: 12 }),
      async (rows, shape, falls, velocities) => {
        const traits = falls ? pair("acceleration", [0, 0.37]) : "";
        const definition = await define([
          tiles(rows, TILE),
          objectXml("a", { sprite: shape, at: [80, 80], traits, rules: solid }),
        ]);
        const [game, oracle, open] = [createGame(definition), createOracle(definition), reachable(rows)];
        for (const [vx, vy] of velocities.flatMap((each) => [each, each, each])) {
          for (const each of [game, oracle]) {
            each.set("a.vx", vx);
            each.set("a.vy", vy);
            each.step();
          }
          expect(tilesUnder(game.findAll("a")[0]).filter((tile) => !open.has(tile))).toEqual([]);
        }
        expect(game.hash()).toBe(oracle.hash());
      },
    ),
    runs(80),
  );
});

test("nothing catches on the seams of a floor, a ceiling or a wall", async () => {
  await fc.assert(
    fc.asyncProperty(
      sprite,
      signed,
      speed,
      fc.constantFrom(1, -1),
      fc.boolean(),
      async (shape, along, into, side, upright) => {
        const slab = upright
          ? Array.from({ length: 160 }, () => "..#")
          : ["", "", "#".repeat(160)].map((row) => row || ".");
        const turned = <T>(pair: [T, T]): [T, T] => (upright ? [pair[1], pair[0]] : pair);
        const flush = side > 0 ? `32 - self.${upright ? "width" : "height"}` : "48";
        const slider = objectXml("a", {
          sprite: shape,
          at: turned(["1280", flush]),
          velocity: turned([along, 0]),
          traits: pair("acceleration", turned([0, into * side])),
          rules: solid,
        });
        const game = await start([slider, tiles(slab, TILE)]);
        const before = game.findAll("a")[0];
        const after = run(game, 6).findAll("a")[0];
        const [moved, sunk] = turned([after.x - before.x, after.y - before.y]);
        expect(moved).toBeCloseTo(6 * along, 6);
        expect(sunk).toBeCloseTo(0, 6);
      },
    ),
    runs(80),
  );
});

test("nothing sinks into a moving platform, even one that turns", async () => {
  await fc.assert(
    fc.asyncProperty(
      sprite,
      velocity,
      speed,
      fc.integer({ min: 2, max: 9 }),
      fc.boolean(),
      async (shape, motion, fall, period, riderFirst) => {
        const rider = objectXml("a", {
          sprite: shape,
          at: [0, -30.3],
          traits: pair("acceleration", [0, fall]),
          rules: solid + rule('side="bottom"', "<carry/>"),
        });
        const timers = `<timer><every>${period} / 60</every><reverse/></timer>`;
        const lift = objectXml("lift", {
          class: "solid",
          sprite: rectangle(8000, 3),
          at: [-4000, 0],
          velocity: motion,
          timers,
        });
        const game = await start(riderFirst ? [rider, lift] : [lift, rider]);
        for (let frame = 0; frame < 20; frame++) {
          const [{ y, height }] = run(game, 1).findAll("a");
          expect(y + height).toBeLessThan(game.findAll("lift")[0].y + 1e-5);
        }
      },
    ),
    runs(80),
  );
});

test("what has sunk wholly into a slab comes out on top, however far the seam is", async () => {
  const slab = [0, 150].map((x) => objectXml(`at${x}`, { sprite: rectangle(150, 150), at: [x, 80], class: "solid" }));
  const game = await start([
    ...slab,
    objectXml("grain", { sprite: rectangle(2, 2), at: [90, 150], velocity: [0, 1], rules: solid }),
  ]);
  expect(run(game, 1).find("grain")).toMatchObject({ x: 90, y: 78 });
});
