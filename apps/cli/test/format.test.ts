import { chmodSync, existsSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { gameXml, objectXml } from "@tagcade/testing/xml";
import { expect, test } from "vitest";
import { counterGame, folderWith, SPUN } from "./drive.js";

test("format rewrites a file through its link, with its mode, and --check only tells", () => {
  const { tagcade, json, path } = folderWith({ "real.xml": counterGame() });
  chmodSync(path("real.xml"), 0o640);
  symlinkSync("real.xml", path("a.xml"));
  const played = () => json("run", "a.xml", "--frames", 9, "--keys", "1:space")[0].hash;
  const before = played();
  expect(tagcade("format", "a.xml", "--check")).toMatchObject({ status: 1, stdout: "a.xml: would change\n" });
  expect(readFileSync(path("a.xml"), "utf8")).toBe(counterGame());
  expect(tagcade("format", "a.xml")).toMatchObject({ status: 0, stdout: "a.xml: formatted\n" });
  expect(tagcade("format", "a.xml", "--check")).toMatchObject({ status: 0, stdout: "a.xml: ok\n" });
  expect([lstatSync(path("a.xml")).isSymbolicLink(), statSync(path("a.xml")).mode & 0o777, played()]).toEqual([
    true,
    0o640,
    before,
  ]);
});

test("-o leaves the file as it is, and never replaces one that it includes", () => {
  const { tagcade, path } = folderWith(SPUN);
  const to = (target) => tagcade("format", "a.world", "--plugin", "spin.mjs", "--root", ".", "-o", target);
  expect(to("b.world").status).toBe(0);
  expect(readFileSync(path("b.world"), "utf8")).toContain('<joint puppet="arm.puppet"/>');
  expect(to("arm.puppet").stderr).toContain("one of the files being read");
  for (const [name, text] of Object.entries(SPUN)) expect(readFileSync(path(name), "utf8")).toBe(text);
});

test("a file that is missing, faulty or refused is left, and the others are still formatted", () => {
  const files = {
    "bad.xml": "<game>",
    "it.xml": gameXml([objectXml("it")]),
    "hud.xml": "<part><variables><variable name='n'>1</variable></variables></part>",
  };
  const { tagcade, path, folder } = folderWith(files);
  const { status, stdout, stderr } = tagcade("format", "none.xml", "bad.xml", "it.xml", "hud.xml");
  expect([status, stdout]).toEqual([1, "hud.xml: formatted\n"]);
  expect(stderr).toMatch(/cannot format none.xml.*bad.xml:1:.*it.xml:\d+:\d+: error: .*\[cannot-format\]/s);
  expect(readFileSync(path("it.xml"), "utf8")).toBe(files["it.xml"]);
  expect(readdirSync(folder).sort()).toEqual(Object.keys(files).sort());
});

test("a schema hint still names a file", () => {
  const hint =
    '<game xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="tagcade.xsd"';
  const { tagcade, path } = folderWith({ "a.xml": counterGame().replace("<game", hint), "tagcade.xsd": "" });
  expect(tagcade("format", "a.xml").status).toBe(0);
  expect(existsSync(path(/SchemaLocation="(.*?)"/.exec(readFileSync(path("a.xml"), "utf8"))[1]))).toBe(true);
  expect(existsSync(path("tagcade-short.xsd"))).toBe(true);
});

test.each([[["a.xml", "b.xml"]], [["a.xml", "--check"]]])("-o is wrong usage with %j", (typed) => {
  expect(folderWith().tagcade("format", ...typed, "-o", "c.xml").status).toBe(2);
});
