import { readFileSync } from "node:fs";
import { createGame } from "@tagcade/core";
import { loadGame } from "@tagcade/loader";
import { describe, expect, test } from "vitest";
import { element, layOut, parse } from "../scripts/element.js";
import { COUNTED, savingsOf, tabulate } from "../scripts/savings.js";
import { writeOut } from "../scripts/write-out.js";
import { load, replayOf } from "./shipped.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const written = (name) => parse(read(`../${name}.xml`));

/** Puts a group's name back, and nothing else. A group cannot hold an `<object>`, so each is a group of one. */
function nameOnly(name, contents) {
  const asGroup = ({ children, attributes }) =>
    element("group", [...children, element("member", [], { name: attributes.name })], {
      ...attributes,
      name: `only.${attributes.name}`,
    });
  const groups = contents.map((each) => (each.tag === "object" ? asGroup(each) : each));
  return [element("group", groups, { name })];
}

/** All that a player sees and hears. Adding a gap before or after a random draw can differ in the last bit. */
const sensed = (game) =>
  JSON.stringify([game.state, game.variables, game.sounds.map(({ name }) => name), game.draw().items], (key, value) => {
    if (key === "picture") return value.id;
    return typeof value === "number" ? Math.round(value * 1e6) : value;
  });

describe.each(COUNTED)("%s written out as lone objects", (name) => {
  test("has no group left", () => {
    expect(layOut(writeOut(written(name)))).not.toMatch(/<(group|member|count|gap)\b/);
  });

  test("plays the same, frame for frame, to the win", async () => {
    const replay = replayOf(name);
    const original = createGame((await load(`${name}.xml`)).definition, { replay });
    const { definition, warnings } = await loadGame(layOut(writeOut(written(name), nameOnly)));
    const lone = createGame(definition, { seed: replay.seed });
    expect(warnings).toEqual([]);
    original.watch((news) => news.type === "input" && lone[news.event.type](news.event.key));
    while (original.frame < replay.frames) {
      original.step();
      lone.step();
      expect(sensed(lone), `frame ${lone.frame}`).toBe(sensed(original));
    }
    expect(lone.state).toBe("won");
  });

  test("takes at least twice the lines, with or without its pixel art", () => {
    const shares = savingsOf(written(name)).filter(({ measure }) => measure.startsWith("lines"));
    expect(shares.map(({ saved }) => saved >= 0.5)).toEqual([true, true]);
  });
});

test("the manual's table is what the script prints", () => {
  expect(read("../../docs/groups.md")).toContain(tabulate(COUNTED.map((name) => [name, written(name)])));
});
