import { readFileSync } from "node:fs";
import { describeInTerminal, KEY, runInTerminal } from "@tagcade/testing/terminal";
import { gameXml, objectXml, stateXml } from "@tagcade/testing/xml";
import { expect, test } from "vitest";
import { ENTRY, folderWith, WORLD } from "./drive.js";

const when = (variable, state) =>
  `<condition variable="${variable}"><atleast>5</atleast><push state="${state}"/></condition>`;

/** Five presses win. The rule on line 4 and the second condition cannot run. */
const GAME = gameXml([objectXml("rock", { rules: '<collision edge="top"><inc variable="luck"/></collision>' })], {
  globals: { count: 0, luck: 0 },
  keys: { space: '<inc variable="count"/>', f: '<inc variable="count">1 / luck</inc>' },
  conditions: when("count", "won") + when("luck", "heaven"),
  states: [stateXml("won"), stateXml("heaven")],
});

test("run --replay ends in the state that explore reached, at its frame", () => {
  const { json } = folderWith();
  const [{ states, ended }] = json("explore", "frogger", "--reach", "won", "--steps", 3e6, "--seed", 2, "-o", "r.json");
  const { frame } = states.find(({ name }) => name === "won");
  expect(ended).toBe("done");
  expect(json("run", "frogger", "--replay", "r.json")).toMatchObject([{ state: "won", frame }]);
});

test("one, two and three threads give one result, and one replay", () => {
  const { json } = folderWith();
  const [one, ...others] = [1, 2, 3].map((threads) => {
    const [result] = json("explore", "frogger", "--steps", 150_000, "--threads", threads);
    json("explore", "frogger", "--reach", "won", "--steps", 150_000, "--threads", threads, "-o", "r.json");
    return [{ ...result, seconds: 0 }, json("run", "frogger", "--replay", "r.json")];
  });
  expect(others).toEqual([one, one]);
});

test("it reports each state, what never ran, and faults", () => {
  const { tagcade, json } = folderWith({ "a.xml": GAME });
  const { status, stdout, stderr } = tagcade("explore", "a.xml", "--steps", 20_000);
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /^main +reached at frame 0\nwon +reached at frame \d+, through main\nheaven +not reached within the time\n/,
  );
  expect(stdout).toMatch(
    /^a\.xml:4:\d+ +rule +<collision edge="top">\na\.xml:6:\d+ +condition +<condition variable="luck">$/m,
  );
  expect(stdout).toContain("Out of steps after 20,000 steps");
  expect(stderr).toMatch(/^a\.xml:6:\d+: warning: /);

  expect(json("explore", "a.xml", "--steps", 20_000)).toMatchObject([
    {
      ended: "steps",
      steps: 20_000,
      states: [{ name: "main", reached: true, frame: 0 }, { reached: true }, { reached: false, frame: null }],
      neverRan: [
        { kind: "rule", file: "a.xml", line: 4 },
        { kind: "condition", file: "a.xml", line: 6 },
      ],
      diagnostics: [{ severity: "warning" }],
    },
  ]);
});

test("Pong is won by two players unless that state is avoided, on any number of threads", () => {
  const { tagcade, json } = folderWith();
  const search = ["explore", "pong", "--reach", "won", "--steps", 2e6];
  expect(tagcade(...search).stdout).toMatch(/^won +reached at frame \d+, through title > versus$/m);
  const [one, two] = [1, 2].map((threads) => ({
    ...json(...search, "--avoid", "versus", "--avoid", "lost", "--threads", threads)[0],
    seconds: 0,
  }));
  expect(one.states.find(({ name }) => name === "won").through).toEqual(["title", "playing"]);
  expect(one.states.find(({ name }) => name === "versus")).toEqual({ name: "versus", reached: false, frame: null });
  expect(two).toEqual(one);
});

test("an avoided state is marked, is not waited for, and is named when no way is found", () => {
  const { tagcade } = folderWith({ "a.xml": GAME });
  expect(tagcade("explore", "a.xml", "--avoid", "heaven", "--steps", 5000).stdout).toMatch(
    /^heaven +avoided$.*^Done/ms,
  );
  expect(tagcade("explore", "a.xml", "--reach", "heaven", "--avoid", "won", "--steps", 500)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('found no way to "heaven" that avoids "won"'),
  });
});

test("a long way names each state once, and no more than six", () => {
  const game = (states) => `<tagcade><window name="a" width="64" height="64"/><variables n="0"/>${states}</tagcade>`;
  const step = (name, to) => `<state name="${name}"><input button="x"><inc n="1"/><go state="${to}"/></input>
    <when test="n == 9"><go state="won"/></when></state>`;
  const row = [..."abcdefghij"].map((name, at, all) => step(name, all[(at + 1) % 10])).join("");
  const { tagcade } = folderWith({
    "round.xml": game(`${step("a", "b")}${step("b", "a")}<state name="won"/>`),
    "row.xml": game(`${row}<state name="won"/>`),
  });
  const report = (file) => tagcade("explore", file, "--reach", "won", "--steps", 100_000).stdout;
  expect(report("round.xml")).toContain("through a, b (10 changes of state)\n");
  expect(report("row.xml")).toContain("through a, b, c, d, e, f and 4 more (10 changes of state)\n");
});

test("it says that everything ran only of a game in which something did", () => {
  const busy = gameXml([objectXml("rock")], {
    globals: { count: 5 },
    conditions: when("count", "won"),
    states: [stateXml("won")],
  });
  const { tagcade } = folderWith({ "bare.xml": gameXml([objectXml("rock")]), "busy.xml": busy });
  expect(tagcade("explore", "bare.xml").stdout).toContain("The game has no rule, condition, <if>, <when> or routine.");
  expect(tagcade("explore", "busy.xml").stdout).toContain("Every rule, condition, <if>, <when> and routine ran.");
});

test("a state that is not reached gives status 1, and leaves the output as it was", () => {
  const { tagcade, path } = folderWith({ "a.xml": GAME, "r.json": "old" });
  const { status, stdout, stderr } = tagcade("explore", "a.xml", "--reach", "heaven", "--seconds", 0.2, "-o", "r.json");
  expect([status, readFileSync(path("r.json"), "utf8")]).toEqual([1, "old"]);
  expect(stdout).toContain("Out of time");
  expect(stderr).toContain('found no way to "heaven", so r.json was not written');
});

test.each([
  [["a.xml", "--reach", "wno"], 2, 'has no state "wno"; did you mean "won"?'],
  [["a.xml", "--avoid", "wno"], 2, 'has no state "wno"; did you mean "won"?'],
  [["a.xml", "--avoid", "won,heaven"], 2, "Give --avoid once for each state"],
  [["a.xml", "--avoid", "main"], 2, 'starts in "main", so it cannot be avoided'],
  [["a.xml", "--reach", "won", "--avoid", "won"], 2, "both --reach and --avoid"],
  [["a.xml", "-o", "r.json"], 2, "-o needs --reach"],
  [["a.xml", "--seconds", "0"], 2, "--seconds takes a number above 0"],
  [["a.xml", "--reach", "won", "-o", "a.xml"], 2, "one of the files being read"],
  [["a.xml", "--reach", "heaven", "-o", "nowhere/r.json"], 1, "cannot write nowhere/r.json"],
  [["a.world"], 2, "explore is for games"],
])("explore %j is refused before any search", (args, status, words) => {
  const result = folderWith({ "a.xml": GAME, ...WORLD }).tagcade("explore", ...args);
  expect(result).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(words) });
});

describeInTerminal("explore in a terminal", () => {
  test("it shows progress, and on Ctrl+C reports what it has", async () => {
    const { folder } = folderWith({ "a.xml": GAME });
    const command = [process.execPath, ENTRY, "explore", "a.xml"];
    const terminal = runInTerminal([...command, "--seconds", "999"], { cwd: folder });
    await terminal.waitFor("2 of 3 states");
    terminal.type(KEY.interrupt);
    expect(await terminal.exited).toEqual({ code: 0, signal: null });
    expect(terminal.text()).toMatch(/won +reached at frame.*Stopped after/s);
    expect(terminal.text()).not.toContain("Ctrl+C stops");
  });
});
