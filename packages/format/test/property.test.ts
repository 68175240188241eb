import { format } from "@tagcade/format";
import { loadGame } from "@tagcade/loader";
import { expect, test } from "vitest";
import { type Chance, createChance } from "./chance.js";
import { leaf, type Node, xmlOf } from "./node.js";
import { randomGame } from "./random-game.js";
import { cutPart, randomSpelling } from "./random-spelling.js";

const SEEDS = Array.from({ length: Number(process.env.PROPERTY_RUNS ?? 40) }, (_, index) => index + 1);

const definitionOf = async (xml: string, options = {}) =>
  JSON.parse(
    JSON.stringify((await loadGame(xml, options)).definition, (key, value) => (key === "source" ? undefined : value)),
  );

const commentsOf = (xml: string) => xml.match(/<!--.*?-->/gs) ?? [];

function written(root: Node, { odds, pick }: Chance): string {
  let count = 0;
  const space = () => pick("", "", "\n", "\n\n");
  const share = pick(0, 0.03, 0.3);
  return xmlOf(root, () => (odds(share) ? `${space()}<!-- ${count++} -->${space()}` : space()));
}

async function formatted(xml: string, options = {}): Promise<string> {
  const { output } = await format(xml, options);
  expect(commentsOf(output), xml).toEqual(commentsOf(xml));
  expect((await format(output, options)).output, xml).toBe(output);
  return output;
}

/** The game, and a random spelling of it in which its maps cannot make the area grow. */
async function gameAndSpelling(chance: Chance) {
  const game = randomGame(chance);
  const definition = await definitionOf(xmlOf(game));
  const spelling = randomSpelling(game, chance);
  const grew = !definition.window.area && (await definitionOf(xmlOf(spelling))).window.area;
  if (grew) spelling.children.find(({ tag }) => tag === "window")?.children.push(leaf("area", "200, 100"));
  return { game, definition, spelling };
}

test.each(SEEDS)("game %i means the same in a random spelling, and after either is formatted", async (seed) => {
  const chance = createChance(seed);
  const { game, definition, spelling } = await gameAndSpelling(chance);
  const [long, mixed] = [written(game, chance), written(spelling, chance)];
  expect(await definitionOf(mixed), mixed).toEqual(definition);
  for (const xml of [long, mixed]) expect(await definitionOf(await formatted(xml)), xml).toEqual(definition);
});

test.each(SEEDS)("game %i means the same after it and a part that was cut from it are formatted", async (seed) => {
  const chance = createChance(-seed);
  const { definition, spelling } = await gameAndSpelling(chance);
  const part = written(cutPart(spelling, "part.xml", chance), chance);
  const beside = (text: string) => ({ read: async () => new TextEncoder().encode(text) });
  const main = await formatted(written(spelling, chance), beside(part));
  expect(await definitionOf(main, beside(await formatted(part))), main + part).toEqual(definition);
});
