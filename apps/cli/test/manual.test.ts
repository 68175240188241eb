import { readFileSync } from "node:fs";
import { gameXml, objectXml } from "@tagcade/testing/xml";
import { expect, test } from "vitest";
import { folderWith } from "./drive.js";

const read = (page) => readFileSync(new URL(`../../../docs/${page}`, import.meta.url), "utf8");
const blocks = (page, language) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map(([, code]) => code);

test("the manual's own tag takes under 30 lines, and does what the page says", () => {
  const [[spin], [mill], [commands]] = ["js", "xml", "sh"].map((language) => blocks("plugins.md", language));
  expect(spin.split("\n").length).toBeLessThan(30);
  const typed = /^tagcade (run .*)/m.exec(commands)[1].replaceAll("'", "").split(" ");
  const [{ joints }] = folderWith({ "spin.mjs": spin, "mill.world": mill }).json(...typed);
  expect(joints).toMatchObject([{ path: "sails", orientation: [0, 0, 20] }]);
});

test("the manual's own command moves an object", () => {
  const [, warp] = blocks("plugins.md", "js");
  const [command] = /<warp-to .*?\/>/.exec(read("plugins.md"));
  const keys = { space: '<trigger object="a" action="go"/>' };
  const { json } = folderWith({
    "warp.mjs": warp,
    "a.xml": gameXml([objectXml("a", { actions: { go: command } })], { keys }).replace(/(<\/?)game\b/g, "$1tagcade"),
  });
  const [{ objects }] = json("run", "a.xml", "--plugin", "warp.mjs", "--frames", 1, "--keys", "1:space");
  expect(objects[0]).toMatchObject({ x: objects[0].width * 2, y: 40 });
});

test("the manual's first world touches its target", () => {
  const { json } = folderWith({ "wave.world": blocks("worlds.md", "xml")[0] });
  const [x, y] = json("run", "wave.world", "--frames", 60)[0].joints[1].tip;
  expect(Math.hypot(x - 9, y - 6)).toBeLessThan(0.2);
});
