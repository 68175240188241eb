import { gameXml, objectXml } from "@tagcade/testing/xml";
import { expect, test } from "vitest";
import { type Limits, loadGame } from "../src/index.js";
import { at, faults, grid, squares } from "./loading.js";

const pool = (count: number | string) => `<member><x>0</x><y>0</y><count>${count}</count></member>`;
const valued = (v: string) => gameXml([], { globals: { v } });
const variables = `<variables>${Array.from({ length: 20 }, (_, i) => `<variable name="v${i}">0</variable>`).join("")}</variables>`;

test.each([
  ["depth-limit", /200/, `<game>${"<a>".repeat(300)}`],
  ["object-limit", /200,000/, gameXml([squares("g", pool("10 ^ 300"))])],
  [
    "object-limit",
    /200,000/,
    gameXml([objectXml("a", { sprite: grid(1000, 1000, "<circle><radius>1</radius></circle>") })]),
  ],
  ["node-limit", /2,000,000/, gameXml([squares("g", variables, pool(150_000))])],
  ["expression-limit", /2,000/, valued(`${"1+".repeat(1000)}1`)],
  ["expression-limit", /100/, valued(`${"(".repeat(101)}1${")".repeat(101)}`)],
  ["expression-limit", /100/, valued(`${"-".repeat(500)}1`)],
  ["size-limit", /8,192/, gameXml([], { size: [8193, 1] })],
  [
    "sound-limit",
    /600/,
    gameXml([], { sounds: '<sound name="s"><rest>600</rest><rest>1</rest><rest>1</rest></sound>' }),
  ],
])("%s gives the limit, %s", async (code, limit, xml) => {
  expect(await faults(xml)).toMatchObject([{ code, message: expect.stringMatching(limit) }]);
});

test.each([`${"(".repeat(100)}1${")".repeat(100)}`, `${"1-1+".repeat(499)}1`])(
  "an expression at the limits loads (%#)",
  async (written) => {
    expect((await loadGame(valued(written))).definition.variables).toMatchObject([{ name: "v", value: 1 }]);
  },
);

test.each<[keyof Limits, number, string]>([
  ["objects", 2, "object-limit"],
  ["nodes", 30, "node-limit"],
  ["elementDepth", 6, "depth-limit"],
])("the caller can set the limit on %s", async (name, needed, code) => {
  const xml = gameXml([squares("g", at(0), at(1))]);
  expect((await loadGame(xml, { limits: { [name]: needed } })).definition.objects).toHaveLength(2);
  expect(await faults(xml, { limits: { [name]: needed - 1 } })).toMatchObject([{ code }]);
});

test("a load stops after so many errors, and says so", async () => {
  const found = await faults(gameXml([squares("g", at("nope").repeat(50))]), { limits: { diagnostics: 3 } });
  expect(found.map(({ code }) => code)).toEqual(["unknown-name", "unknown-name", "unknown-name", "too-many-errors"]);
});
