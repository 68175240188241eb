import { describe, expect, it } from "vitest";
import { createGame, FormatError, PlayError } from "../src/index.js";
import { defineShort, every, faultsOf, input, run, square, startShort } from "./support/play.js";

const row = (inside = "") =>
  `<group name="row" class="foe" y="50" x="0" count="4" gap="20, 0"><rectangle width="10" height="10"/><variables rank="mod(self.index * 3, 4)"/>${inside}</group>`;

/** A game in which z runs some commands for the object `a`. */
const doing = (commands: string, rest = "") =>
  `<variables n="0" m="0"/>${square("a", 'position="100, 100"', input("z", commands))}${rest}`;

const after = async (commands: string, rest = "") => run(await startShort(doing(commands, rest)), 1, "z");

function errorOf(act: () => unknown) {
  try {
    act();
  } catch (error) {
    return error;
  }
}

describe("values", () => {
  it("start from a speed and a course that are drawn at random", async () => {
    const game = await startShort(`<variables n="a.speed" m="a.course"/>${square("a", 'vx="random(3, 3)" vy="0"')}`);
    expect(game.variables).toEqual({ n: 3, m: 90 });
  });

  it("in a centred text have their size from the start", async () => {
    const game = await startShort(
      '<group name="g" count="11" cx="50" y="0"><text content="{self.index}" size="10"/></group>',
    );
    expect(game.find("g.11")).toMatchObject({ text: "10", x: 45 });
    expect(run(game, 2).find("g.11")).toMatchObject({ text: "10", x: 45 });
  });

  it("skips a command whose index is out of range, and says so once", async () => {
    const game = await startShort(doing('<set n="l[m + 2] or 1"/><inc m="1"/>', '<list name="l">5, 6</list>'));
    const faults = faultsOf(game);
    expect(run(run(game, 1, "z"), 1, "z").variables).toEqual({ n: 0, m: 2 });
    expect(faults).toMatchObject([{ message: expect.stringContaining("l[2]") }]);
  });

  it("stores a list by name, and resets it with the game", async () => {
    const more = `<list name="l" size="3">random(1, 2)</list>${square("b", "", input("x", "<restart/>") + input("c", '<set n="l[0]" m="l[2]"/>'))}`;
    const definition = await defineShort(doing('<set variable="l[2]">7</set><inc variable="l[0]">5</inc>', more));
    const first = run(createGame(definition), 1, "c").variables;
    const game = createGame(definition);
    game.restore(JSON.parse(JSON.stringify(run(createGame(definition), 1, "z").snapshot())));
    expect(run(game, 1, "c").variables).toEqual({ n: first.n + 5, m: 7 });
    expect(run(run(game, 1, "x"), 1, "c").variables).toEqual(first);
  });

  it("shows queries and items in a text at frame 0, for any seed", async () => {
    const text =
      '<object name="t"><text content="{12 / count(row)} {l[0]}" size="10"/></object><list name="l">round(random(0, 999))</list>';
    const definition = await defineShort(row() + text);
    const game = createGame(definition);
    expect(game.find("t")?.text).toMatch(/^3 [1-9]/);
    game.restart({ seed: 5 });
    expect(game.hash()).toBe(createGame(definition, { seed: 5 }).hash());
  });

  it("sets a look before a middle, and a course from rest", async () => {
    const looks =
      '<object name="b"><rectangle name="s" width="2" height="2"/><rectangle name="l" width="20" height="20"/></object>';
    const game = await after('<set b.cx="50" b.look="1" self.course="90" self.speed="2"/><set b.look="n + 2"/>', looks);
    expect([game.find("b"), game.find("a")]).toMatchObject([
      { x: 40, look: "l" },
      { vx: 2, vy: 0 },
    ]);
  });

  it("binds a key that down reads only where that can run", async () => {
    const routine = '<routine name="r"><inc n="down(q)"/></routine><variables n="0"/>';
    const a = square("a", "", '<action name="go"><call routine="r"/></action>');
    const states = `<state name="one">${a}${input("z", '<push state="two"/>')}</state><state name="two"><show object="a"/>${input("x", '<trigger object="a" action="go"/>')}</state>`;
    const game = await startShort(routine + states);
    expect(game.keys).toEqual(["z"]);
    expect(run(game, 1, "z").keys).toEqual(["x", "q"]);
  });
});

describe("commands", () => {
  it("goes through a selection in order, up to a limit", async () => {
    const game = await after('<each of="foe" by="-it.rank" limit="3"><set n="n * 10 + it.index + 1"/></each>', row());
    expect(game.variables.n).toBe(234);
  });

  it("works out an amount once, for the caller, and has each selected object act", async () => {
    const game = await after(
      '<move object="foe" direction="down">self.x + row.y</move><die object="row[n + 1]"/>',
      row(),
    );
    expect([game.find("row.2"), game.find("row.4")]).toMatchObject([
      { y: 200, inPlay: false },
      { y: 200, inPlay: true },
    ]);
  });

  it("gives each call its own locals and self", async () => {
    const routine = `<routine name="r" takes="k"><let mine="self.index"/><call routine="r" object="row" k="k - 1" if="k > 0"/><inc n="mine == self.index" m="k"/></routine>`;
    expect((await after('<call routine="r" object="row" k="2"/>', row() + routine)).variables).toEqual({
      n: 84,
      m: 24,
    });
  });

  it("skips what needs a self in a routine that a state calls", async () => {
    const routine = '<variables n="0"/><routine name="r"><hop direction="down">5</hop><inc n="1"/></routine>';
    const state = `<state name="s">${square("a", "", input("x", '<call routine="r"/>'))}${input("z", '<call routine="r"/>')}</state>`;
    const game = await startShort(routine + state);
    const faults = faultsOf(game);
    expect([run(game, 1, "z x").variables.n, game.find("a")?.y, faults.length]).toEqual([2, 5, 1]);
  });

  it("holds a move that reads a local", async () => {
    const game = await startShort(doing('<let pace="count(row)"/><move direction="right">pace</move>', row()));
    expect(run(game, 2, "+z").find("a")?.x).toBe(108);
  });

  it("makes a hop that a touch asks for in the next frame", async () => {
    const rule = '<collision object="b"><stop/><hop direction="down">30</hop></collision>';
    const game = await startShort(square("a", 'vx="8"', rule) + square("b", 'position="12, 0"'));
    expect(run(game, 3).find("a")).toMatchObject({ x: 2, y: 30 });
  });

  it("lets what is spawned touch, though it stands still", async () => {
    const mine = square("mine", 'hidden="true"', '<collision object="a"><inc n="1"/></collision>');
    expect((await after('<spawn object="mine" x="105" y="105"/>', mine)).variables.n).toBe(1);
  });

  it("lets a plug-in keep a verb that logic has too", async () => {
    const definition = await defineShort(square("a"));
    const { source } = definition.states[0];
    const timers = [{ repeats: true, seconds: 0, source, commands: [{ type: "wait", value: "long", source }] }];
    const heard: unknown[] = [];
    const wait = { type: "wait", start: (value: unknown) => () => void heard.push(value) };
    const changed = { ...definition, states: [{ ...definition.states[0], timers }] } as typeof definition;
    run(createGame(changed, { plugins: [{ name: "p", verbs: [wait] }] }), 2);
    expect(heard).toEqual(["long", "long"]);
    expect(() => createGame(changed)).toThrow(FormatError);
  });
});

describe("an if", () => {
  it("on inputs is settled before any of them runs", async () => {
    const inputs =
      '<input button="z" if="n == 0"><set n="1"/></input><input button="z" if="n == 1"><inc m="1"/></input>';
    const game = await startShort(
      `<variables n="0" m="0"/><state name="s">${square("a", "", inputs)}${inputs}</state>`,
    );
    expect(run(game, 1, "z").variables).toEqual({ n: 1, m: 0 });
    expect(run(game, 1, "z").variables).toEqual({ n: 1, m: 2 });
  });

  it("on a timer lets it count", async () => {
    const timer = every(3, '<inc n="1"/>').replace("<timer>", '<timer if="down(z)">');
    const game = run(await startShort(`<variables n="0"/>${square("a", "", timer)}`), 5);
    expect(run(game, 1, "+z").variables.n).toBe(1);
  });

  it("on a rule opens the way for steering", async () => {
    const inside = `<collision object="door" if="not n"><stick/></collision>${input("x", '<steer direction="right">2</steer>')}`;
    const game = await startShort(doing('<set n="1"/>', square("b", "", inside) + square("door", 'position="10, 0"')));
    expect(run(game, 3, "x").find("b")?.x).toBe(0);
    expect(run(game, 3, "z").find("b")?.x).toBe(6);
  });
});

describe("the frame limit", () => {
  const deep = (inside: string) =>
    `${'<if test="1"><each of="a"><repeat times="1">'.repeat(6)}${inside}${"</repeat></each></if>".repeat(6)}`;
  const down = `<routine name="r" takes="k"><inc n="1"/>${deep('<call routine="r" k="k - 1" if="k > 1"/>')}</routine>`;

  it("lets calls nest 1,000 deep, whatever stands between them, and no deeper", async () => {
    expect((await after('<call routine="r" k="1000"/>', down)).variables.n).toBe(1000);
    await expect(after('<call routine="r" k="1001"/>', down)).rejects.toThrow(/1,000 calls/);
  });

  it("stops triggers that never end", async () => {
    const again = '<trigger object="b" action="go"/>';
    await expect(after(again, square("b", "", `<action name="go">${deep(again)}</action>`))).rejects.toThrow(PlayError);
  });

  it("stops endless work at its line, until a restore", async () => {
    const game = await startShort(doing('<inc m="1"/>\n<repeat while="down(x)"><set n="count(row)"/></repeat>', row()));
    const start = game.snapshot();
    expect(errorOf(() => run(game, 1, "+x z"))).toMatchObject({ diagnostic: { code: "frame-limit", line: 2 } });
    game.restore(start);
    expect(run(game, 1, "z").variables).toEqual({ n: 0, m: 1 });
  });
});
