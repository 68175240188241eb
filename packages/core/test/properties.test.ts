import { loadGame } from "@tagcade/loader";
import { circle, gameXml, objectXml, pair, rectangle } from "@tagcade/testing/xml";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createGame } from "../src/index.js";
import { arbitraryKeys, BOTH_FORMS, stepWith } from "./support/arbitrary-games.js";
import { createOracle } from "./support/oracle.js";
import { rule, run, start, touchesOf } from "./support/play.js";
import { runs } from "./support/runs.js";

test.each(BOTH_FORMS)("in a %s, the core agrees with its all-pairs oracle to the bit", async (_, games) => {
  await fc.assert(
    fc.asyncProperty(games, arbitraryKeys, async (xml, keys) => {
      const { definition } = await loadGame(xml);
      const [game, oracle] = [createGame(definition), createOracle(definition)];
      for (const key of keys) {
        stepWith(game, key);
        stepWith(oracle, key);
        expect(game.hash()).toBe(oracle.hash());
      }
    }),
    runs(80),
  );
});

test.each(BOTH_FORMS)(
  "in a %s, restoring a snapshot changes no future, in the same game or, through JSON, in another",
  async (_, games) => {
    await fc.assert(
      fc.asyncProperty(games, arbitraryKeys, fc.nat(30), async (xml, keys, frame) => {
        const { definition } = await loadGame(xml);
        const game = createGame(definition, { seed: 5 });
        for (const key of keys.slice(0, frame)) stepWith(game, key);
        const saved = game.snapshot();
        const future = (from: typeof game) =>
          keys.slice(frame).map((key) => {
            stepWith(from, key);
            return from.hash();
          });
        const expected = future(game);
        game.restore(saved);
        expect(future(game)).toEqual(expected);
        const other = createGame(JSON.parse(JSON.stringify(definition)), { seed: 6 });
        other.restore(JSON.parse(JSON.stringify(saved)));
        expect(future(other)).toEqual(expected);
      }),
      runs(60),
    );
  },
);

test("a group plays exactly as the objects that it stands for", async () => {
  const half = fc.oneof(fc.integer({ min: -8, max: 8 }), fc.constant('<random min="-5" max="5"/>'));
  const member = fc.record(
    {
      x: fc.nat(300),
      y: fc.nat(200),
      vx: half,
      width: fc.integer({ min: 1, max: 40 }),
      count: fc.integer({ min: 1, max: 4 }),
    },
    { requiredKeys: ["x"] },
  );
  const rules = fc.subarray([
    rule('edge="horizontal"', "<wrap/>"),
    rule('edge="vertical"', "<bounce/>"),
    rule('class="c"', '<bounce/><inc variable="self.n"/>'),
    rule("", "<carry/>"),
  ]);
  const tag = (name: string, value: unknown, around = "$") =>
    value === undefined ? "" : around.replace("$", `<${name}>${value}</${name}>`);
  await fc.assert(
    fc.asyncProperty(
      fc.array(member, { minLength: 1, maxLength: 6 }),
      half,
      half,
      rules,
      rules,
      async (members, vx, vy, outer, inner) => {
        const written = members.map(
          (own) =>
            `<member>${tag("width", own.width, "<sprite><rectangle>$</rectangle></sprite>")}${tag("x", own.x)}${tag("y", own.y)}${tag("x", own.vx, "<velocity>$</velocity>")}${tag("count", own.count, `$${pair("gap", [25, 3])}`)}</member>`,
        );
        const grouped = `<group name="outer" class="c">${rectangle(12, 9)}<position><y>50</y></position>${pair("velocity", [99, vy])}
        <collisions><enabled>true</enabled>${outer.join("")}</collisions><variables><variable name="n">1</variable></variables>
        <group name="g"><velocity><x>${vx}</x></velocity><collisions>${inner.join("")}</collisions>${written.join("")}</group></group>`;
        const alone = members
          .flatMap((own) =>
            Array.from({ length: own.count ?? 1 }, (_, n) => ({
              ...own,
              at: [own.x + 25 * n, (own.y ?? 50) + 3 * n] as const,
            })),
          )
          .map((own, index) =>
            objectXml(`g.${index + 1}`, {
              class: "c",
              sprite: rectangle(own.width ?? 12, 9),
              at: own.at,
              velocity: [own.vx ?? vx, vy],
              rules: [...outer, ...inner].join(""),
              variables: { n: 1 },
            }),
          );
        const ends = await Promise.all(
          [[grouped], alone].map(async (objects) => run(await start(objects), 60).findAll()),
        );
        expect(ends[0].map((object) => ({ ...object, groups: [] }))).toEqual(ends[1]);
      },
    ),
    runs(60),
  );
});

test("a circle touches a box in a frame exactly when some point of its way is inside", async () => {
  const number = (min: number, max: number) => fc.integer({ min: min * 97, max: max * 97 }).map((n) => n / 97);
  await fc.assert(
    fc.asyncProperty(number(60, 140), number(60, 140), number(-60, 60), number(-60, 60), async (x, y, vx, vy) => {
      const gaps = Array.from({ length: 4001 }, (_, n) => {
        const [cx, cy] = [x + 6 + (vx * n) / 4000, y + 6 + (vy * n) / 4000];
        return Math.hypot(Math.max(100 - cx, 0, cx - 120), Math.max(100 - cy, 0, cy - 110)) - 6;
      });
      const least = Math.min(...gaps);
      fc.pre(Math.abs(least) > 0.05 && (vx !== 0 || vy !== 0));
      const ball = objectXml("ball", { sprite: circle(6), at: [x, y], velocity: [vx, vy], rules: rule("", "<die/>") });
      const game = createGame(
        (await loadGame(gameXml([ball, objectXml("box", { sprite: rectangle(20, 10), at: [100, 100] })]))).definition,
      );
      const touches = touchesOf(game);
      game.step();
      expect(touches.length).toBe(least < 0 ? 1 : 0);
      const when = least < 0 ? gaps.findIndex((gap) => gap <= 0) / 4000 : 1;
      expect(game.find("ball")?.x).toBeCloseTo(x + vx * when, 1);
    }),
    runs(200),
  );
});

test("a line is solid just where it stamps its squares", async () => {
  const end = fc.tuple(fc.nat(14), fc.nat(14));
  await fc.assert(
    fc.asyncProperty(end, end, fc.integer({ min: 1, max: 3 }), async (from, to, thickness) => {
      const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
      const pixels = Array.from({ length: steps + 1 }, (_, n) =>
        from.map((start, axis) => Math.round(start + ((to[axis] - start) * n) / (steps || 1))),
      );
      const sprite = `<sprite><line>${pair("from", from)}${pair("to", to)}<thickness>${thickness}</thickness></line></sprite>`;
      const probes = `<sprite><grid><columns>18</columns><rows>18</rows><rectangle><width>1</width><height>1</height></rectangle></grid></sprite>`;
      const game = await start([
        objectXml("probes", { sprite: probes, rules: rule('object="line"', "<die/>") }),
        objectXml("line", { sprite, velocity: [0.001, 0], rules: "<type>pixel</type>" }),
      ]);
      const isStamped = (x: number, y: number) =>
        pixels.some(([left, top]) => x >= left && x < left + thickness && y >= top && y < top + thickness);
      expect(
        run(game, 1)
          .findAll("probes")
          .filter(({ x, y, inPlay }) => inPlay === isStamped(x, y)),
      ).toEqual([]);
    }),
    runs(30),
  );
});
