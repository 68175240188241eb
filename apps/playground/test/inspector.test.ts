import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { createGame, createWorld } from "@tagcade/core";
import { evaluate, loadGame } from "@tagcade/loader";
import { loadGameFile, loadWorldFile } from "@tagcade/loader/node";
import { readers } from "@tagcade/readers";
import { gameXml } from "@tagcade/testing/xml";
import { describe, expect, it } from "vitest";
import { typingAt } from "../src/completion/context.js";
import { followEdit } from "../src/editor/places.js";
import { labelOf } from "../src/inspector/labels.js";
import { liveValues } from "../src/inspector/live-values.js";
import { startingValues } from "../src/inspector/origins.js";
import { createOutline } from "../src/inspector/outline.js";
import { createQuoter } from "../src/inspector/quote.js";

const inGames = (file: string) => fileURLToPath(new URL(`../../../games/${file}`, import.meta.url));
const SHIPPED = JSON.parse(readFileSync(inGames("games.json"), "utf8"));

function accountOf(build, name: string, outline = createOutline(build)) {
  const [object] = outline.byName(name).objects;
  return startingValues(object, outline.originsOf(object));
}

/** Works out each value again from the elements that the account names, and gives how many it could. */
function checkAccounts(build) {
  const { definition } = build;
  const game = createGame(definition);
  const outline = createOutline(build);
  const { width, height, area = { width, height } } = definition.window;
  const names = {
    ...game.variables,
    "window.width": width,
    "window.height": height,
    "area.width": area.width,
    "area.height": area.height,
  };
  const tally = { checked: 0, all: 0 };
  const faults = [];
  // No element gives what a saved map does.
  for (const object of definition.objects.filter(({ onMaps, isPlaceholder }) => !onMaps && !isPlaceholder)) {
    const self = game.find(object.name);
    const read = ({ name }) => {
      const [, owner, field] = /^(.*)\.(\w+)$/.exec(name) ?? [];
      if (name === "self.index") return object.index ?? 0;
      return names[name] ?? (owner === "self" ? self : game.find(owner))?.[field];
    };
    const numberIn = ({ tag, value }) => evaluate(tag === "variable" ? value.value : value, { read });
    const account = accountOf(build, object.name, outline);
    const padding = (axis) =>
      account
        .filter(({ label }) => label.endsWith(`padding ${axis}`))
        .reduce((_, { terms }) => numberIn(terms[0].node), 0);
    for (const { label, value, terms } of account) {
      const [{ node }] = terms;
      if (value === undefined || typeof value === "object" || /rows$|lines$|^action$|^actor$/.test(label)) continue;
      const size = self[label === "x" ? "width" : "height"];
      const stepOf = (step) => {
        if (step.tag === "grid") return size + padding(label);
        return numberIn(step) - (step.tag === "cx" || step.tag === "cy" ? size / 2 : 0);
      };
      const told =
        typeof value === "number"
          ? terms.reduce((sum, term) => sum + (term.times ?? 1) * stepOf(term.node), 0)
          : label === "class"
            ? node.value.class
            : node.value;
      tally.all++;
      if (Number.isNaN(told)) continue;
      tally.checked++;
      const isSame = typeof value === "number" ? Math.abs(told - value) < 1e-9 : told === value;
      if (!isSame) faults.push({ object: object.name, label, value, told });
    }
    const count = (label) => account.filter((origin) => origin.label === label).length;
    const { rules, actions, timers } = definition.roles[object.role];
    const counts = ["rule", "action", "timer", "x", "y", "vx", "vy", ...object.variables.map(({ name }) => name)].map(
      count,
    );
    // A half that is 0 may have been left out, and then no element gave it.
    const halves = [self.x, self.y, self.vx, self.vy].map((half, at) => (half === 0 && counts[3 + at] === 0 ? 0 : 1));
    const wanted = [rules.length, actions.length, timers.length, ...halves, ...object.variables.map(() => 1)];
    if (counts.some((each, at) => (at < 7 ? each !== wanted[at] : each < 1)))
      faults.push({ object: object.name, counts, wanted });
  }
  expect(faults).toEqual([]);
  return tally.checked / tally.all;
}

describe("the account of where values came from", () => {
  it.each(SHIPPED.filter(({ file }) => file.endsWith(".xml")))(
    "adds up to the loader's values in $name",
    async ({ file }) => {
      expect(checkAccounts(await loadGameFile(inGames(file), { origins: true, plugins: [readers] }))).toBeGreaterThan(
        0.95,
      );
    },
  );

  it("names the giver of each half, of each field of a sprite, and of each step", async () => {
    const build = await loadGame(
      gameXml([
        `<group name="outer">
          <sprite><grid><columns>2</columns><rows>2</rows><padding><x>1</x><y>2</y></padding>
            <rectangle><width>4</width><height>5</height><color>#111111</color></rectangle></grid></sprite>
          <position><x>10</x><y>20</y></position><velocity><x>1</x><y>2</y></velocity>
          <collisions><enabled>true</enabled></collisions>
          <map><row>#.é</row><row>.é#</row><gap><x>30</x><y>40</y></gap></map>
          <group name="inner">
            <sprite><grid><rectangle><height>6</height></rectangle></grid></sprite>
            <velocity><y>3</y></velocity>
            <member symbol="#"><y>50</y></member>
            <member symbol="é"><sprite><circle><radius>3</radius></circle></sprite></member>
          </group>
        </group>`,
      ]),
      { origins: true },
    );
    const givers = (name: string) =>
      Object.fromEntries(
        accountOf(build, name).map(({ label, terms }) => [
          label,
          terms.map(({ giver, times }) => `${times ?? ""}${giver.value.name ?? giver.tag}`).join(" "),
        ]),
      );
    expect(checkAccounts(build)).toBe(1);
    expect(givers("inner.3.2.2.1")).toMatchObject({
      x: "outer 2outer 1inner",
      y: "member 1outer",
      vx: "outer",
      vy: "inner",
      width: "outer",
      height: "inner",
      color: "outer",
    });
    expect(givers("inner.2.2")).toMatchObject({ radius: "member" });
    expect(givers("inner.2.2")).not.toHaveProperty("color");
  });
});

it.each(SHIPPED.filter(({ file }) => file.endsWith(".world")))(
  "finds each joint of $name in the outline",
  async ({ file, plugins: paths = [] }) => {
    const plugins = await Promise.all(paths.map(async (path) => (await import(inGames(path))).default));
    const build = await loadWorldFile(inGames(file), { plugins });
    const outline = createOutline(build);
    const wanted = createWorld(build.definition, { plugins }).joints.map(({ path }) => `joint ${path}`);
    const entries = wanted.map((each) => outline.byName(each.slice("joint ".length)));
    expect(entries.map((entry) => `${entry.node.tag} ${outline.pathOf(entry)}`)).toEqual(wanted);
  },
);

describe("a game in the short form", async () => {
  const build = await loadGame(
    `<tagcade><window name="Test" width="320" height="240"/><variables score="0" k="2"/>
      <object name="hud" cx="160" y="2 * k"><text content="S {score}\\nB" size="12"/></object>
      <state name="on"><object name="ship" position="max(1, 2), 220 + k"><circle radius="4"/>
        <input button="left a"><set score="k" k="score"/></input></object></state>
      <group name="stars" count="2" gap="10, 0"><circle radius="4"/></group></tagcade>`,
    { origins: true },
  );
  const [outline, quoter] = [createOutline(build), createQuoter(build.sources)];

  function rowsUnder(entry): string[] {
    const below = Array.from({ length: outline.sizeOf(entry) }, (_, at) => rowsUnder(outline.childAt(entry, at)));
    return [Object.values(labelOf(entry, quoter)).filter(Boolean).join(" "), ...below.flat()];
  }

  it("finds each object's own row, and gives no other row its objects", () => {
    expect(["hud", "ship", "stars.2"].map((name) => outline.byName(name).node.tag)).toEqual([
      "object",
      "object",
      "member",
    ]);
    expect(rowsUnder(outline.root).filter((row) => /hud|ship|stars\./.test(row))).toEqual([
      'object hud cx="160" y="2 * k"',
      'object ship position="max(1, 2), 220 + k"',
      "↳ stars.1",
      "↳ stars.2",
      'show object="ship"',
    ]);
  });

  it("quotes attributes, halves and assignments, and nothing for what is only implied", () => {
    expect(rowsUnder(outline.byName("ship")).slice(1)).toEqual([
      "position",
      "x max(1, 2)",
      "y 220 + k",
      "sprite",
      'circle radius="4"',
      "radius 4",
      "inputs",
      'input button="left a"',
      'set score="k"',
      'set k="score"',
    ]);
  });

  it("lists an object's inputs, and shows a text's lines as they are written", () => {
    expect(accountOf(build, "ship").at(-1)).toMatchObject({ label: "input", value: undefined });
    expect(liveValues(createGame(build.definition), "hud")).toContainEqual(["text", "S 0\\nB"]);
  });
});

it("follows a place through an edit above it or below it", () => {
  expect([followEdit("ab<c>", "aXXb<c>", 2), followEdit("ab<c>d", "ab<c>", 2)]).toEqual([4, 2]);
});

it.each([
  ["<a><b/><c></c><d", { kind: "tag", path: ["a"], word: "d" }],
  ["<a><!-- <b> --></", { kind: "end-tag", path: ["a"] }],
  ['<a><b x="1>2" y', { kind: "attribute", path: ["a", "b"], word: "y", attributes: ["x"] }],
  ["<a x='1' keys='up do", { kind: "value", word: "do", attributes: ["x", "keys"] }],
  ["<?xml?><x>2-frog.wi", { kind: "text", path: ["x"], word: "frog.wi" }],
  ["<a><!-- <b", undefined],
])("knows what is being typed after %s", (before, expected) => {
  expect(typingAt(before)).toEqual(expected && expect.objectContaining(expected));
});

it("shows lists, routines, whens and sequences as they were written", async () => {
  const build = await loadGame(`<tagcade><window name="L" width="9" height="9"/>
    <kept best="2"/><list name="steps">1, best</list>
    <routine name="add" takes="n"><let twice="2 * n"/><inc best="twice" if="n > 0"/></routine>
    <state name="on"><when test="best > 9"><call routine="add" n="-1"/></when><sequence><wait until="down(z)"/></sequence></state>
  </tagcade>`);
  const [outline, quoter] = [createOutline(build), createQuoter(build.sources)];
  const rowsOf = (entry) => [
    Object.values(labelOf(entry, quoter)).filter(Boolean).join(" "),
    ...Array.from({ length: outline.sizeOf(entry) }, (_, at) => rowsOf(outline.childAt(entry, at))).flat(),
  ];
  expect(rowsOf(outline.root).join("\n")).toMatchInlineSnapshot(`
    "tagcade
    window L width="9" height="9"
    width 9
    height 9
    background #000000
    fullscreen false
    framerate 60
    kept best="2"
    variable best 2
    list steps 1, best
    routine add takes="n"
    let twice="2 * n"
    variable twice 2 * n
    if
    test n > 0
    inc best="twice"
    states
    state on
    when test="best > 9"
    test best > 9
    call routine="add" n="-1"
    variable n -1
    sequence
    wait until="down(z)"
    until down(z)
    objects"
  `);
});

it("shows the live items of lists beside the globals, and marks those that are kept", async () => {
  const { definition } = await loadGame(`<tagcade><window name="L" width="9" height="9"/>
    <kept best="2"/><list name="steps">1, best</list><list name="log" size="99"/>
    <state name="on"><sequence><set variable="log[1]">7</set></sequence></state></tagcade>`);
  const game = createGame(definition, { kept: { best: 5 } });
  game.step();
  expect(liveValues(game, undefined)).toEqual([
    ["best (kept)", "5"],
    ["steps[2]", "1, 5"],
    ["log[99]", "0, 7, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, …"],
  ]);
});
