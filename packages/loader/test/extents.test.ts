import { circle, gameXml, objectXml, pair, rectangle } from "@tagcade/testing/xml";
import { expect, test } from "vitest";
import { bone, define, faults, grid, group, joint, SOLID, STILL } from "./loading.js";

type Value = number | string;

const random = (max: Value) => `<random min="1" max="${max}"/>`;
const one = (sprite: string, globals = {}) => gameXml([objectXml("a", { sprite })], { globals });
const line = (x: Value, y: Value = 0) => `<sprite><line>${pair("from", [0, y])}${pair("to", [x, 0])}</line></sprite>`;
const placed = (members: string) => group("g", rectangle(1, 1), pair("position", [0, 0]), STILL, SOLID, members);
const row = (gap: Value) => gameXml([placed(`<member><count>3</count><gap><y>${gap}</y></gap></member>`)]);
const map = `<map><row>#.#</row><gap><x>6e14</x></gap></map><member symbol="#"/>`;
const DOT = "<circle><radius>1</radius></circle>";

test.each<[string, string, string, RegExp]>([
  ["a line's end", one(line("1e308")), "<x>1e308", /<x> is 1e\+308/],
  ["a line's start, below 0", one(line(1, "-2e15")), "<y>-2e15", /<y> is -2000000000000000/],
  ["a random end", one(line(random("1e308"))), "<x><random", /can be 1e\+308/],
  ["a size from a random global", one(rectangle("n * 1e300", 1), { n: random("1e300") }), "<width>n", /Infinity/],
  [
    "a puppet",
    one(`<sprite><puppet>${joint("j", bone(1e8))}</puppet><scale>1e8</scale></sprite>`),
    "<scale>",
    /limit is 1e15/,
  ],
  ["a count and its gap", row("6e14"), "<y>6e14", /"g.3" is 1200000000000000.*gap/],
  ["a random gap", row(random("1e300")), "<y><random", /can be/],
  ["a map", gameXml([placed(map)]), "<x>6e14", /"g.3.1"/],
  ["a grid's padding", one(grid(2, 1, pair("padding", ["1e300", 0]) + DOT)), "<x>1e300", /padding/],
])("%s that is absurdly large is an error at its place", async (_, xml, place, message) => {
  const column = (xml.split("\n")[3] ?? "").indexOf(place) + 1;
  expect(await faults(xml)).toMatchObject([
    { code: "out-of-range", line: 4, column, message: expect.stringMatching(message) },
  ]);
});

test("the largest sizes, and those that a random number divides, still load", async () => {
  const sprites = [circle("1e9"), line("1e9", "-1e9"), rectangle("10 / (n - 1)", "a0.width / 4"), circle("a2.width")];
  const { objects } = await define(
    sprites.map((sprite, index) => objectXml(`a${index}`, { sprite })),
    { globals: { n: random(2) } },
  );
  expect(objects[0]?.sprites).toMatchObject([{ radius: 1e9 }]);
});
