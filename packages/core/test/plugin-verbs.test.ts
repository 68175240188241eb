import { loadGame } from "@tagcade/loader";
import { type GameParts, gameXml, objectXml } from "@tagcade/testing/xml";
import { expect, test } from "vitest";
import { createGame, type Plugin, type Verb } from "../src/index.js";
import { every, faultsOf, pool, rule, run } from "./support/play.js";

async function startWith<State>(verb: Omit<Verb<unknown, State>, "type">, objects: string[], parts?: GameParts) {
  const plugin: Plugin = {
    name: "mine",
    builders: [{ type: "do-it", under: ["commands"] }],
    verbs: [{ ...verb, type: "do-it" }],
  };
  const { definition } = await loadGame(gameXml(objects, parts), { plugins: [plugin] });
  return createGame(definition, { plugins: [plugin] });
}

test("a verb reads and writes the values of self, of other, and the globals", async () => {
  const seen: unknown[] = [];
  const game = await startWith(
    {
      start(_, access) {
        const [coins, vx, thefts] = [access.value("coins"), access.value("vx"), access.global("thefts")];
        return (self) => {
          seen.push(access.frame, access.side, access.nameOf(access.other));
          coins.write(self, coins.read(self) + coins.read(access.other));
          vx.write(self, -vx.read(self));
          thefts.write(thefts.read() + 1);
          access.setInPlay(access.other, false);
        };
      },
    },
    [
      objectXml("thief", { velocity: [5, 0], variables: { coins: 1 }, rules: rule("", "<do-it/>") }),
      objectXml("miser", { at: [20, 0], variables: { cats: 2, coins: 7 } }),
    ],
    { globals: { thefts: 0 } },
  );
  expect(run(game, 3).findAll()).toMatchObject([{ vx: -5, variables: { coins: 8 } }, { inPlay: false }]);
  expect([seen, game.variables]).toEqual([[2, "right", "miser"], { thefts: 1 }]);
});

const SPAWNER: Omit<Verb<unknown, { made: number }>, "type"> = {
  state: { made: 0 },
  start(_, access) {
    const select = access.select("drops");
    return (self) => {
      const drop = select(self).find((object) => !access.isInPlay(object)) ?? -1;
      access.setInPlay(drop, true);
      access.place(drop, 100 * access.random(), ++access.state.made);
    };
  },
};
const SPAWNING = { timers: every(2, "<do-it/>"), keys: { r: "<reset/>" } };

test("a verb's selections, chance and own state survive a snapshot, and a reset puts its state back", async () => {
  const game = await startWith(SPAWNER, [pool("drops", 5)], SPAWNING);
  const stored = JSON.parse(JSON.stringify(run(game, 4).snapshot()));
  expect(stored.state.verbs).toEqual({ "do-it": { made: 2 } });
  const drops = run(game, 2).findAll();
  expect(drops.map(({ y }) => y).slice(0, 3)).toEqual([1, 2, 3]);
  expect(drops[0].x).not.toBe(drops[1].x);
  game.restore(stored);
  expect(run(game, 2).findAll()).toEqual(drops);
  expect(run(game, 2, "r").find("drops")?.y).toBe(1);
  expect(SPAWNER.state).toEqual({ made: 0 });
});

test.each<[Verb["start"], RegExp]>([
  [(_, access) => (self) => access.value("mana").read(self), /"a" has no variable or property "mana"/],
  [(_, access) => (self) => access.value("width").write(self, 1), /"width" can only be read/],
  [(_, access) => () => access.nameOf(access.other), /only a touch rule has an other/],
  [(_, access) => access.select("nobody"), /no object "nobody"/],
  [(_, access) => access.global("gold").read, /no global variable "gold"/],
])("a verb's mistake is blamed on its plug-in (%#)", async (start, message) => {
  const played = startWith({ start }, [objectXml("a", { timers: every(1, "<do-it/>") })]).then((game) => game.step());
  await expect(played).rejects.toThrow(message);
  await expect(played).rejects.toThrow(/the plug-in "mine" failed in <do-it>/);
});

test("a verb cannot put what is not finite into the state", async () => {
  const game = await startWith({ start: (_, access) => (self) => access.value("x").write(self, Number.NaN) }, [
    objectXml("a", { at: [3, 0], timers: every(1, "<do-it/>") }),
  ]);
  const faults = faultsOf(game);
  expect([run(game, 1).find("a")?.x, faults]).toMatchObject([3, [{ code: "not-finite" }]]);
});
