import { createGame, createWorld } from "@tagcade/core";
import { evaluate, loadGame } from "@tagcade/loader";
import { loadGameFile, loadWorldFile } from "@tagcade/loader/node";
import { readers } from "@tagcade/readers";
import { gameXml } from "@tagcade/testing/xml";
import { describe, expect, it } from "vitest";
import { activityOf } from "../src/inspector/activity.js";
import { findRows } from "../src/inspector/find-rows.js";
import { followRows } from "../src/inspector/follow.js";
import { labelOf } from "../src/inspector/labels.js";
import { globalValues, listValues, objectValues, textsIn } from "../src/inspector/live-values.js";
import { startingValues } from "../src/inspector/origins.js";
import { createOutline } from "../src/inspector/outline.js";
import { createQuoter } from "../src/inspector/quote.js";
import { followEdit } from "../src/text/places.js";
import { inGames, SHIPPED } from "./shipped.js";

function accountOf(build, name: string, outline = createOutline(build)) {
  const [object] = outline.byName(name).objects;
  return startingValues(object, build.originsOf(name));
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
    expect(objectValues(createGame(build.definition), "hud")).toContainEqual(["text", "S 0\\nB"]);
  });
});

it("follows a place through an edit above it or below it", () => {
  expect([followEdit("ab<c>", "aXXb<c>", 2), followEdit("ab<c>d", "ab<c>", 2)]).toEqual([4, 2]);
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
  expect(globalValues(game, new Map())).toEqual([
    ["best (kept)", "5"],
    ["steps[2]", "1, 5"],
    ["log[99]", "0, 7, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, …"],
  ]);
});

const inGame = (inside: string) => `<tagcade><window name="L" width="99" height="99"/>\n${inside}\n</tagcade>`;

it("shows any item of a long list, and a list's texts", async () => {
  const { definition, tree } = await loadGame(
    inGame(`<list name="log" size="5000"/><list name="lines"><item>Hello</item><item>Bye\\nnow</item></list>
      <state name="on"><sequence><set variable="log[4999]">7</set></sequence></state>`),
  );
  const game = createGame(definition);
  game.step();
  expect(listValues(game, "log", textsIn(tree), 4998)).toEqual([
    ["[4998]", "0"],
    ["[4999]", "7"],
  ]);
  expect(listValues(game, "lines", textsIn(tree), 0)).toEqual([
    ["[0]", '"Hello"'],
    ["[1]", '"Bye\\nnow"'],
  ]);
});

it("tells where each sequence waits, with its locals, and leaves out those of a pool at rest", async () => {
  const { definition } = await loadGame(
    inGame(`<object name="guard"><circle radius="1"/><sequence><let far="40"/>
      <tween seconds="1" self.x="far"/>
      <wait seconds="1"/></sequence></object>
      <object name="gone"><circle radius="1"/><sequence><die/><wait until="0 > time"/></sequence></object>`),
  );
  const game = createGame(definition);
  game.step();
  expect(activityOf(game)).toMatchObject([
    { owner: "guard", text: "waits 60 frames, far = 40", source: { line: 4 } },
    { owner: "guard", text: expect.stringMatching(/^tweens x to 40 in \d+ frames$/) },
  ]);
  expect(activityOf(game, (owner) => owner === "gone")).toMatchObject([{ text: "waits for its test, paused" }]);
});

describe("a row", () => {
  const GROUPS = `<group name="cars" y="1"><circle radius="1"/>\n<member x="1"/>\n<member x="2"/>\n</group>
<group name="logs" y="2" x="0" count="3" gap="9, 0"><circle radius="1"/></group>`;
  const versionOf = async (text: string) => {
    const loaded = await loadGame(inGame(text));
    return { outline: createOutline(loaded), sources: loaded.sources };
  };

  it.for([
    ["a member above it", "cars.2", ['<member x="1"/>', '<member x="0"/>\n<member x="1"/>'], "cars.3"],
    ["a member just before it", "cars.2", ['<member x="2"/>', '<member x="5"/>\n<member x="2"/>'], "cars.3"],
    ["the loss of the member above it", "cars.2", ['<member x="1"/>\n', ""], "cars.1"],
    ["its own change", "cars.2", ['x="2"', 'x="22"'], "cars.2"],
    [
      "a group above its own",
      "logs.2",
      ['<group name="cars"', '<group name="new" count="1"><circle radius="1"/></group>$&'],
      "logs.2",
    ],
    ["a new name for its group", "logs.2", ['"logs"', '"rafts"'], "rafts.2"],
    ["the loss of its group", "cars.2", [/<group name="cars".*?<\/group>\n/s, ""], undefined],
  ])("is found again after %s", async ([, name, [from, to], wanted]) => {
    const [before, after] = await Promise.all([GROUPS, GROUPS.replace(from, to)].map(versionOf));
    expect(followRows(before, after)(before.outline.byName(name).id)?.objects[0].name).toBe(wanted);
  });

  it("is found by a part of its name, in any case, and the very name comes first", async () => {
    const { outline } = await versionOf(GROUPS);
    const found = (query: string) =>
      findRows(outline, query).map(({ objects: [only, more], node }) => (only && !more ? only.name : node.value.name));
    expect(found("LOGS")).toEqual(["logs", "logs.1", "logs.2", "logs.3"]);
    expect([found("s.2"), found("boats")]).toEqual([["cars.2", "logs.2"], []]);
  });
});
