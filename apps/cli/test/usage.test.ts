import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { COMMANDS } from "../src/dispatch/commands.js";
import { counterGame, folderWith } from "./drive.js";

test("help lists every command, and a command's help its flags and examples", () => {
  const { tagcade } = folderWith();
  const { stdout, status } = tagcade();
  expect(status).toBe(0);
  for (const { name } of COMMANDS) expect(stdout).toContain(`\n  ${name} `);
  expect(tagcade("run", "--help").stdout).toMatch(/--frames N.*Examples:\n {2}tagcade run frogger/s);
  expect(tagcade("--version").stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test("the reference names every command and flag", () => {
  const read = (page) => readFileSync(new URL(`../../../docs/${page}`, import.meta.url), "utf8");
  const reference = read("cli.md") + read("explore.md");
  const words = COMMANDS.flatMap(({ name, flags }) => [name, ...Object.keys(flags).map((flag) => `--${flag}`)]);
  expect(words.filter((word) => !reference.includes(`\`${word}`))).toEqual([]);
});

test.for([
  ["paly a.xml", 'did you mean "play"?'],
  ["run", "run needs a GAME"],
  ["run a.xml", "needs --frames N"],
  ["run a.xml b.xml --frames 1", '"b.xml" is one too many'],
  ["run a.xml --frame 1", 'did you mean "--frames"?'],
  ["run a.xml --frames --json", "--frames needs a value"],
  ["run a.xml --frames -1", 'a whole number from 0, not "-1"'],
  ["run a.xml --frames 1 --frames 2", "given twice"],
  ["run a.xml --frames 1 --json=no", "takes no value"],
  ["run a.xml --frames 1 --every 0", "a whole number from 1"],
  ["run a.xml --frames 1 --keys 1:spcae", 'did you mean "space"?'],
  ["run a.xml --frames 1 --keys 0:space", "frames count from 1"],
  ["run a.xml --frames 1 --keys 1:a,2:b", "not commas"],
  ["run a.xml --frames 1 --keys space", "write FRAME:KEY"],
  ["run a.xml --frames 1 --keys 1:@5", "whole pixels"],
  ["run a.xml --replay r.json --seed 2", "brings its own seed"],
  ["run a.xml --frames 1 --root nowhere", "--root takes a folder"],
  ["run a.xml --frames 1 --png a.xml", "one of the files being read"],
  ["play a.xml --renderer svg", "terminal or canvas"],
  ["play a.xml", "needs a terminal"],
  ["new ..", "cannot name a game"],
])("%s is wrong usage", ([typed, message]) => {
  const result = folderWith({ "a.xml": counterGame() }).tagcade(...typed.split(" "));
  expect(result).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});
