import { expect, test } from "vitest";
import { choicesOf } from "../src/controls/choices.js";

test("keys of one object's input are alike, and another object's are not, even with the same commands", () => {
  const commands = [{ type: "reset", value: {} }];
  const definition = {
    kind: "game",
    roles: [{ inputs: [{ keys: ["up", "w"], commands }] }, { inputs: [{ keys: ["i"], commands }] }],
    objects: ["one", "two"].map((name, role) => ({ name, groups: [], sprites: [], role })),
    states: [{ inputs: [], shows: ["one", "two"] }],
  };
  const [up, w, i] = choicesOf(["up", "w", "i"], definition).values();
  expect(w).toBe(up);
  expect(i).not.toBe(up);
});

test("keys that are only read by down are not alike", () => {
  const test = { op: "-", args: ["left", "right"].map((key) => ({ op: "down", key })) };
  const states = [{ inputs: [], shows: [], whens: [{ test, commands: [] }] }];
  const [left, right] = choicesOf(["left", "right"], { kind: "game", roles: [], objects: [], states }).values();
  expect(left).not.toBe(right);
});
