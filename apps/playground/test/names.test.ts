import { createGame, createWorld } from "@tagcade/core";
import { loadGame } from "@tagcade/loader";
import { describe, expect, test } from "vitest";
import { loadProject } from "../src/loading/load.js";
import { definitionsOf } from "../src/names/definitions.js";
import { editsToMove } from "../src/names/files.js";
import { editsToRename, mentionsAt } from "../src/names/rename.js";
import { usesOf } from "../src/names/uses.js";
import { edited } from "../src/text/edits.js";
import { fixFor } from "../src/text/fixes.js";
import { tagsOf } from "../src/text/tags.js";
import { SHIPPED, shippedProject } from "./shipped.js";
import { applied, typed } from "./typed.js";

function renamed(given, name: string) {
  const { project, tags, file, offset } = typed(given);
  return [...applied(project, editsToRename(tags, mentionsAt(tags, file, offset), name)).files.values()].join("\n");
}

describe("renaming", () => {
  // Each § stands for the name that is renamed, and ¦ for the cursor.
  test.for([
    [
      "an object, and not the global of its name",
      `<object name="¦§"/><variables a="§.x + count(§) + a"/><state shows="b §"><timer><set §.x="a" a="§[0].y"/><die object="§.2"/></timer></state>`,
    ],
    [
      "a global, and not a local that hides it",
      `<variables §="1"/><state><timer every="§¦"><inc §="§"/><let a="§"/><set variable="a">a</set></timer><condition variable="§"/></state>`,
    ],
    [
      "one local, and not another of its name",
      `<state><timer><let ¦§="1"/><set §="§"/></timer><timer><let a="1"/><set a="a"/></timer></state>`,
    ],
    [
      "what a routine takes, in its calls too",
      `<routine name="r" takes="b §"><let b="¦§"/></routine><state><timer><call routine="r" §="1"/></timer></state>`,
    ],
    [
      "a bound object",
      `<group name="g"/><state><timer><each of="g" as="¦§" where="§.x"><die object="§"/></each></timer></state>`,
    ],
    [
      "an own variable",
      `<group name="g"><variables ¦§="1"/><member><variables §="2"/></member><text content="a {self.§:3} {{a}}"/></group><state><condition object="g" variable="§"/><timer><spawn object="g" §="g[1].§ + g.2.§"/></timer></state>`,
    ],
    ["a class", `<object name="o" class="§"><collision class="¦§" unless="§" if="count(§)"/></object>`],
    [
      "a look",
      `<object name="o"><circle name="§"/><image then="§"/><collision sprite="§"><become sprite="¦§"/></collision></object>`,
    ],
    ["a state", `<state name="§"/><state name="b" over="¦§"><timer><go state="§"/><play sound="a"/></timer></state>`],
    ["a key that is also a variable", `<variables ¦§="1"/><state><when test="down(a) and §"/></state>`],
  ])("%s", ([, inside]) => {
    const text = `<tagcade><!-- a -->${inside}</tagcade>`;
    expect(renamed(text.replaceAll("§", "a"), "fresh")).toBe(text.replaceAll("§", "fresh").replace("¦", ""));
  });

  test("reaches into parts and puppets", () => {
    const files = {
      "a.xml": '<tagcade><include path="b.xml"/><object name="o" puppet="c.puppet"/></tagcade>',
      "b.xml": '<part><state><timer><tell to="o.hip.kn¦ee"/></timer></state></part>',
      "c.puppet":
        '<puppet><joint name="hip"><joint><name>knee</name></joint></joint><clip><track joint="knee"/></clip></puppet>',
    };
    expect(renamed(files, "shin")).toBe(Object.values(files).join("\n").replace("¦", "").replaceAll("knee", "shin"));
  });

  test.for([
    ["b", "already the name of a global"],
    ["n", "taken for something else"],
    ["g.1", "starts with a letter"],
    ["time", "already means something"],
    ["self", "already means something"],
    ["seconds", "already means something"],
    ["my-a", "minus"],
    ['x"/><y', "starts with a letter"],
  ])("to %s is refused", ([name, message]) => {
    const text = '<tagcade><variables ¦a="1" b="2"/><state><timer><let n="1"/><tween a="n"/></timer></state></tagcade>';
    expect(() => renamed(text, name)).toThrow(message);
  });

  test.for([
    [
      '<object name="¦hero"/><group name="g"/><state><timer><each of="g" as="e"><set e.x="hero.x"/></each></timer></state>',
      "e",
    ],
    ['<variables ¦a="1"/><object name="o"><variables hp="1"/><timer><set a="o.hp"/></timer></object>', "o.hp"],
    ['<list name="¦a"/><group name="g"><timer every="g[1].x"/></group>', "g"],
    [
      '<routine name="a" takes="¦n"><include path="p.xml"/></routine><routine name="b" takes="n"><include path="p.xml"/></routine>',
      "m",
    ],
  ])("in %s to %s is refused, since it would change what a name means", ([inside, name]) => {
    const files = { "a.xml": `<tagcade>${inside}</tagcade>`, "p.xml": '<part><let v="n"/></part>' };
    expect(() => renamed(files, name)).toThrow("taken for something else");
  });

  /** What a tool's file gives, or reads by name, is not renamed with the text. */
  const OF_TEXT_ALONE = SHIPPED.filter(({ name, plugins }) => !plugins && name !== "thimble");

  test.for(OF_TEXT_ALONE)("every name of $name at once leaves it playing the same", async ({ file }) => {
    const project = await shippedProject(file);
    const tags = tagsOf(project, file, []);
    const names = definitionsOf(tags);
    // That class means something by itself.
    const mentions = [...names.all, ...usesOf(tags, names)].filter(({ text }) => text !== "projectile");
    const fresh = applied(
      project,
      mentions.map((each) => ({ ...each, insert: `new_${each.text}` })),
    );
    const [before, after] = await Promise.all([project, fresh].map((each) => loadProject(each, [])));
    expect(after.diagnostics.map(({ message }) => message)).toEqual([]);
    const [was, is] = [before, after].map(({ loaded: { definition } }) => {
      const subject = definition.kind === "game" ? createGame(definition) : createWorld(definition);
      for (let frame = 0; frame < 120; frame++) {
        if (frame % 30 === 5) for (const key of ["space", "right"]) subject.press?.(key);
        subject.step();
      }
      return subject.draw().items.map(({ kind, x, y, x2, y2, text }) => [kind, x, y, x2, y2, text].join());
    });
    expect(is).toEqual(was);
  });
});

test("the paths that name a file, and those in it, follow when it moves", () => {
  const { project, tags } = typed({
    "g/a.xml": '<tagcade><include path="b.xml"/><sheet path="art/c.png"/></tagcade>',
    "g/b.xml": "<part><object><image><path> art/c.png </path></image></object></part>",
    "g/art/c.png": new Uint8Array(),
    "g/other.xml": '<tagcade><include path="b.xml"/></tagcade>',
  });
  const moved = (from: string, to: string) =>
    [...applied(project, editsToMove(tags, from, to)).files.values()].join("").match(/[\w./]+\.(?:xml|png)/g);
  expect(moved("g/art/c.png", "g/d.png")).toEqual(["b.xml", "d.png", "d.png", "b.xml"]);
  expect(moved("g/b.xml", "g/parts/b.xml")).toEqual(["parts/b.xml", "art/c.png", "../art/c.png", "parts/b.xml"]);
  expect(() => moved("g/a.xml", "g/deep/er/a.xml")).toThrow("could not reach g/b.xml");
});

const GAME = (
  more: string,
) => `<tagcade><window name="a" width="99" height="99"/><variables margin="1"/><sound name="coin" tune="A4"/>
  <routine name="hurt" takes="amount"><inc margin="amount"/></routine>
  <object name="hero" class="good"><circle name="round" radius="2"/><variables health="1"/></object>${more}</tagcade>`;
const RUNNING = (command: string) => `<state name="on" shows="hero"><timer every="1">${command}</timer></state>`;

test.for([
  '<[objet/object] name="b"><circle radius="1"/></[objet/object]>',
  '<[objet/object] name="b"><circle radius="1"/></object>',
  '<object name="b"><circle [raduis/radius]="1"/></object>',
  '<object name="b"><circle radius="margin + [margn/margin]"/></object>',
  '<object name="b"><circle radius="1"><color> [rde/red] </color></circle></object>',
  '<state name="a" shows="hero [heor/hero]"/>',
  '<state name="a"><input button="a [spcae/space]"/></state>',
  '<state name="a"><condition [class/object]="hero" remaining="0"/></state>',
  '<object name="b"><text content="margn {[margn/margin]}" size="9"/></object>',
  '<object name="b"><circle radius="1"/><timer every="self.[blockd/blocked].bottom"/></object>',
  RUNNING('<set hero.[helth/health]="1"/>'),
  RUNNING('<set margin="[hreo/hero].health"/>'),
  RUNNING('<set margin="[sqtr/sqrt](2)"/>'),
  RUNNING('<call routine="hurt" [amont/amount]="1"/>'),
  RUNNING('<move object="hero" direction="[lfet/left]">1</move><move object="hero" direction="right">1</move>'),
  RUNNING('<become object="hero" sprite="[rond/round]"/>'),
  RUNNING('<play sound="[coim/coin]"/>'),
])('a "did you mean" mends %s', async (both) => {
  const [wrong, right] = ["$1", "$2"].map((side) => GAME(both.replace(/\[(\w+)\/(\w+)\]/g, side)));
  const diagnostics = await loadGame(wrong).then(
    ({ warnings }) => warnings,
    (error) => error.diagnostics,
  );
  const fix = diagnostics.map(fixFor).find(Boolean);
  expect(edited(wrong, fix.editsIn("game.xml", wrong))).toBe(right);
  expect(fix.editsIn("game.xml", right)).toEqual([]);
});
