// A plug-in's word is declared as a built-in one is, and is checked as one.

import { createGame } from "@tagcade/core";
import { gameXml, objectXml } from "@tagcade/testing/xml";
import { expect, test } from "vitest";
import { type Command, loadGame, type Plugin } from "../src/index.js";

const plugin: Plugin = {
  name: "dice",
  words: [
    {
      type: "repeat-for",
      help: "Runs its commands some times for each object.",
      command: { places: "AOS" },
      attributes: { object: { type: "name", names: "object" } },
      children: { times: { type: "expression?", default: 2 } },
      holds: "AOS",
    },
  ],
  verbs: [
    {
      type: "repeat-for",
      start(value: { object: string; times: number; commands: Command[] }, game) {
        const [select, times, run] = [
          game.select(value.object),
          game.compile(value.times),
          game.compileCommands(value.commands),
        ];
        return (self) => {
          for (let left = select(self).length * times(self); left > 0; left--) run(self);
        };
      },
    },
  ],
};

const load = (parts: object, plugins = [plugin]) =>
  loadGame(gameXml([objectXml("a", parts)], { globals: { n: 1 } }), { plugins });
const timer = (command: string) => ({ timers: `<timer><after>0</after>${command}</timer>` });

test.each([
  ["", 3],
  ["<times>n + 3</times>", 5],
])("it gets its defaults, its live values and the commands inside it (%j)", async (times, n) => {
  const { definition } = await load(timer(`<repeat-for object="a">${times}<inc variable="n"/></repeat-for>`));
  const game = createGame(definition, { plugins: [plugin] });
  game.step();
  expect(game.variables.n).toBe(n);
});

test.each([
  [timer('<repeat-for object="b"/>'), /no object.*"b"/],
  [timer("<repeat-for/>"), /needs the attribute object/],
  [timer('<repeat-for object="a"><bounce/></repeat-for>'), /<bounce> means nothing in an object's timer/],
  [{ rules: '<collision><repeat-for object="a"/></collision>' }, /<repeat-for> means nothing in a touch rule/],
])("its names and its place are checked at load (%#)", async (parts, message) => {
  await expect(load(parts)).rejects.toThrow(message);
});

test("a malformed word names its plug-in", async () => {
  const words = [{ type: "go-on", help: "", command: { places: "everywhere" } }];
  await expect(load({}, [{ name: "mine", words }])).rejects.toThrow(/"mine", words\[0\].command must be/);
});
