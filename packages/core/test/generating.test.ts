import type { GameDefinition } from "@tagcade/model";
import fc from "fast-check";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { generating } from "../src/features/generating/generating.js";
import { featuresUsedBy } from "../src/game/all-features.js";
import { RunningGame } from "../src/game/running-game.js";
import { setUp } from "../src/game/start-game.js";
import { createGame, PlayError } from "../src/index.js";
import { framesOf } from "../src/logic/frames.js";
import { defineShort, every, faultsOf, run, square } from "./support/play.js";
import { runs } from "./support/runs.js";

/** All that can be seen of some frames, with closures alone or with code that is generated after so many steps. */
function play(definition: GameDefinition, hotSteps?: number) {
  const features = [...featuresUsedBy(definition), ...(hotSteps === undefined ? [] : [generating(hotSteps)])];
  const assembly = setUp(definition, features, {});
  const game = new RunningGame(assembly);
  const seen: unknown[] = faultsOf(game);
  try {
    for (let frame = 0; frame < 4; frame++) seen.push(run(game, 1).hash(), framesOf(assembly.parts).steps);
  } catch (error) {
    if (!(error instanceof PlayError)) throw error;
    seen.push(error.diagnostic, framesOf(assembly.parts).steps, game.variables);
  }
  return seen;
}

/** Collects the source of each function that is generated. */
function watchSources(): string[] {
  const sources: string[] = [];
  const construct = (target: FunctionConstructor, args: string[]) => {
    sources.push(args.join());
    return new target(...args);
  };
  vi.stubGlobal("Function", new Proxy(Function, { construct }));
  return sources;
}

afterEach(() => void vi.unstubAllGlobals());

/** A game of random rules, in which each command has a line of its own. */
function gameOf(choices: Iterator<number>): string {
  const pick = <T>(...from: T[]): T => from[choices.next().value % from.length];
  let names = 0;
  function expression(values: string[], depth = 2): string {
    const inner = () => expression(values, depth - 1);
    const operand = () => pick(...values, "(n - n)", "1", "2", "3", "-1", "0.5", "(10 ^ 308)");
    if (depth === 0) return pick(...values);
    return pick(
      inner,
      () => `(${inner()} ${pick("+", "-", "*", "/", "%", "^")} ${operand()})`,
      () => `(${inner()} ${pick("+", "*", "==", "!=", "&lt;", "&lt;=", ">", ">=", "and", "or")} ${inner()})`,
      () => `${pick("abs", "sgn", "floor", "round", "sqrt", "sin", "noise", "-")}(${inner()})`,
      () => `${pick("min", "max", "mod", "hypot", "angle", "random")}(${inner()}, ${operand()})`,
      () => `${pick("if", "clamp", "lerp")}(${pick(...values)}, ${inner()}, ${inner()})`,
      () => pick(`l[${inner()}]`, `row[${inner()}].${pick("hp", "y")}`, `(not ${inner()})`),
      () => pick(`sum(row, it.hp + ${pick(...values)})`, "row.hp", "time", `at(row, ${pick(...values)}, 55)`),
    )();
  }
  function list(given: string[], routines: string[], depth: number): string {
    const values = [...given];
    const amount = () => expression(values);
    const inside = (...more: string[]) =>
      depth === 0 ? '<inc n="1"/>' : list([...values, ...more], routines, depth - 1);
    const command = (name: string) =>
      pick(
        () => `<${pick("set", "inc", "dec")} ${pick(...values.slice(1))}="${amount()}" n="${amount()}"/>`,
        () => `<inc ${pick(...values, "row.hp")}="${amount()}"/>`,
        () => `<set variable="${pick(`l[${amount()}]`, `row[${amount()}].${pick("hp", "y")}`)}">${amount()}</set>`,
        () => {
          const made = `<let ${name}="${amount()}" ${name}b="${amount()}" ${pick("", "", `if="${amount()}"`)}/>`;
          values.push(name, `${name}b`);
          return made;
        },
        () => `<if test="${amount()}">${inside()}<else>${inside()}</else></if>`,
        () => `<if value="${amount()}" ${pick("atleast", "atmost")}="${amount()}">${inside()}</if>`,
        () => `<repeat times="min(3, ${amount()})" as="${name}">${inside(name)}</repeat>`,
        () => `<repeat times="3" while="${expression([...values, name])}" as="${name}">${inside(name)}</repeat>`,
        () => `<each of="row" as="${name}" where="${amount()}">${inside(`${name}.hp`, `${name}.y`)}</each>`,
        () => `<spawn object="spare" x="${amount()}"/>`,
        ...[...routines, ...routines].map(
          (routine) => () => `<call routine="${routine}" p="${amount()}" ${pick("", "", "", 'object="row"')}/>`,
        ),
      )();
    return Array.from({ length: pick(1, 2, 3, 4) }, () => `\n${command(`k${names++}`)}`).join("");
  }
  const shared = ["n", "m", "a.hp", "a.y"];
  const rules = (...more: string[]) => `<let z="1"/>${list([...shared, ...more], ["leaf", "outer"], 2)}`;
  const own = `<variables hp="2"/>${every(1, `${rules("self.hp", "self.x")}<call routine="outer" p="1"/><call routine="leaf" p="m"/>`)}`;
  return `<variables n="1" m="2"/><list name="l">3, 0, -2, 1.5</list>
    <routine name="leaf" takes="p">${list([...shared, "p", "self.hp"], [], 1)}</routine>
    <routine name="outer" takes="p">${list([...shared, "p"], ["leaf"], 1)}</routine>
    ${square("a", 'position="9, 9"', `${own}<sequence><repeat>${rules()}<wait seconds="0"/></repeat></sequence>`)}
    <group name="row" y="50" x="0" count="3" gap="20, 0"><rectangle width="10" height="10"/><variables hp="self.index"/></group>
    <group name="spare" count="2" hidden="true"><rectangle width="1" height="1"/></group>
    <state name="s"><show object="a"/><show object="row"/>${every(1, rules())}</state>`;
}

const ticking = (commands: string, rest = "") =>
  defineShort(`<variables n="0" secret="0"/>${rest}${square("a", "", every(1, commands))}`);

describe("generated code", () => {
  it("equals closures in hashes, warnings and steps, and holds no name from the file", async () => {
    const sources = watchSources();
    const property = fc.asyncProperty(fc.infiniteStream(fc.noBias(fc.nat(9999))), async (choices) => {
      const definition = await defineShort(gameOf(choices));
      const expected = play(definition);
      expect(play(definition, 0)).toEqual(expected);
      expect(play(definition, 12)).toEqual(expected);
    });
    await fc.assert(property, runs(15));
    expect(sources.length).toBeGreaterThan(15);
    expect(sources.join().replaceAll('"use strict"', "")).not.toMatch(/["'`]|\b(row|hp|leaf|outer|spare)\b/);
  }, 600_000);

  it.each([
    ['<repeat while="1">\n<inc n="1"/><reset object="a"/></repeat>', ""],
    [
      '<repeat while="1">\n<call routine="r"/></repeat>',
      '<routine name="r"><inc n="1"/>\n<repeat times="9"><inc n="2"/></repeat></routine>',
    ],
    [
      '<call routine="r"/>',
      '<routine name="r"><call routine="leaf"/>\n<call routine="r"/></routine><routine name="leaf"><inc n="1"/></routine>',
    ],
  ])("passes a limit at the same count and place: %s", async (commands, rest) => {
    const definition = await ticking(commands, rest);
    const expected = play(definition);
    expect(expected).toContainEqual(expect.objectContaining({ code: "frame-limit" }));
    expect(play(definition, 0)).toEqual(expected);
  });

  it("ends a sequence that a routine starts afresh", async () => {
    const sequence = '<sequence><inc n="1"/><call routine="r"/><inc n="100"/></sequence>';
    const definition = await defineShort(
      `<variables n="0"/><routine name="r"><reset object="a"/></routine>${square("a", "", sequence)}`,
    );
    expect(play(definition, 0)).toEqual(play(definition));
  });

  it("is made only for what is hot, and not where it is turned off", async () => {
    const definition = await ticking('<repeat times="1000"><inc n="1"/></repeat>');
    const sources = watchSources();
    run(createGame(definition, { generateCode: false }), 30);
    const game = run(createGame(definition), 2);
    expect(sources).toEqual([]);
    expect(run(game, 28).variables.n).toBe(30_000);
    expect(sources).not.toEqual([]);
  });

  it("is asked of a host that refuses it only once", async () => {
    const definition = await ticking('<repeat times="1000"><inc n="1"/></repeat>');
    vi.resetModules();
    // These modules remember the refusal, so no later file may be given them.
    onTestFinished(() => void vi.resetModules());
    const fresh = await import("../src/index.js");
    const construct = vi.fn(() => {
      throw new EvalError("refused");
    });
    vi.stubGlobal("Function", new Proxy(Function, { construct }));
    expect(run(fresh.createGame(definition), 30).variables.n).toBe(30_000);
    expect(construct).toHaveBeenCalledTimes(1);
  });
});
