import { gameXml, objectXml } from "@tagcade/testing/xml";
import { describe, expect, test } from "vitest";
import { loadGame, loadWorld } from "../src/index.js";
import { faults, refusal } from "./loading.js";

const label = objectXml("a", {
  sprite: "<sprite><text><content>AB</content><size>8</size></text></sprite>",
  at: [5, 6],
});
const clean = gameXml([label], { globals: { "caf\u00e9": 1, "\u00e9": 2 } });
const BARE = "a bare < starts a tag: write &lt; for the sign";

/** The one fault, and the text from its place on. */
async function only(text: string) {
  const found = await faults(text);
  expect(found).toHaveLength(1);
  const [{ message, line, column }] = found;
  return { message, rest: text.split("\n")[line - 1].slice(column - 1) };
}

test.each([
  ["<object name", "<object\u00a0name", "\u00a0", "this tag holds a no-break space (U+00A0); type a plain space"],
  ['name="a"', 'name="a"\u202fclass="b"', "\u202f", "a narrow no-break space (U+202F)"],
  ['name="a"', 'name=\u00a0"a"', "<object", "comes after a no-break space"],
  ["</objects>", "</objects\u00a0>", "\u00a0", "a no-break space"],
  ["<game>", "\u200b<game>", "\u200b", "a zero-width space (U+200B); delete it"],
  ["<x>5", "<x>5\u200b + 1", "\u200b", '"5[U+200B] + 1" holds a zero-width space (U+200B); delete it'],
  ["<x>5", "<x>win\u00addow.width", "\u00ad", "a soft hyphen"],
  [">true<", ">true\u200b<", "true", '"true[U+200B]" is not'],
  ['object="a"', 'object="a\u200d"', "a\u200d", '"a[U+200D]"'],
  ["<x>5", "<x>cafe\u0301", "cafe", 'did you mean "caf\u00e9"? They differ in Unicode form'],
  ["<x>5", "<x>e\u0301", "e\u0301", 'did you mean "\u00e9"? They differ in Unicode form'],
  [">AB<", ">A < B<", "< B", BARE],
  [">AB<", ">A <B and C<", "<B", BARE],
  [">AB<", ">A < B > C<", "< B", BARE],
  [">AB<", ">Press <space> now<", "<space", BARE],
  [">AB<", "><Back<", "<Back", BARE],
  ["<x>5", "<x>a<b", "<b", BARE],
  ["<objects>", "<objcts>", "<objcts>", "<objcts> is closed by </objects>; did you mean <objects>?"],
  ["<objects>", "<object>", "<object>", "did you mean <objects>?"],
  ["<game>", "<Game>", "<Game>", "did you mean <game>?"],
  ["</objects>", "</objcts>", "</objcts>", "does not close <objects>"],
  ["5</x>", "5", "</position>", "does not close <x>"],
])("%j written as %j is reported at its cause", async (from, to, start, words) => {
  const { message, rest } = await only(clean.replace(from, to));
  expect([message, rest.slice(0, start.length)]).toEqual([expect.stringContaining(words), start]);
});

test("an object's name in another Unicode form is told apart", async () => {
  const { message } = await only(gameXml([objectXml("cafe\u0301")], { shows: ["caf\u00e9"] }));
  expect(message).toContain("stored as one character here, and in pieces there");
});

const unknown = "<if><value>1</value><atleast>1</atleast><explode/></if>";

test.each([
  ["an input", gameXml([label], { keys: { a: unknown } }), ["trigger", "push", "else"], ["bounce", "die", "move"]],
  ["an action", gameXml([objectXml("a", { actions: { go: unknown } })]), ["hop", "fire"], ["move", "trigger"]],
  [
    "an edge rule",
    gameXml([objectXml("a", { rules: `<collision edge="all">${unknown}</collision>` })]),
    ["wrap"],
    ["carry"],
  ],
  ["a touch rule", gameXml([objectXml("a", { rules: "<collision><explode/></collision>" })]), ["carry"], ["wrap"]],
  ["a timer", gameXml([objectXml("a", { timers: `<timer><every>1</every>${unknown}</timer>` })]), ["die"], ["trigger"]],
])("an unknown tag in %s is offered only what can stand there", async (_, game, fit, unfit) => {
  const { message } = await only(game);
  expect([...fit, ...unfit].filter((tag) => message.includes(`<${tag}>`))).toEqual(fit);
});

describe("a bitmap", () => {
  const load = (...rows: string[]) =>
    loadGame(
      gameXml([objectXml("a", { sprite: `<sprite><bitmap><row>${rows.join("</row><row>")}</row></bitmap></sprite>` })]),
    );

  test("that is drawn with spaces gets one warning, and loads as it did", async () => {
    const { warnings, definition } = await load("*  ", " * ", "  *");
    expect(warnings).toMatchObject([{ code: "spaced-row", message: expect.stringContaining('as in "*.."') }]);
    expect(definition.objects[0].sprites).toMatchObject([{ rows: ["*", "*", "*"] }]);
  });

  test("whose rows are all padded alike, or wrapped, gets none", async () => {
    expect((await load(" .*. ", " *** ", "\n  *.*\n")).warnings).toEqual([]);
  });
});

describe("a comma in a vector", () => {
  const load = (tag: string, text: string) => loadWorld(`<world><joint><${tag}>${text}</${tag}></joint></world>`);

  test.each([
    ["orientation", "22,5", "is read as the numbers 22 and 5; write 22.5 if that is a decimal comma, or else 22 5"],
    ["position", "1,5, 2", "write 1.5, 2 if"],
  ])("in <%s>%s may be a decimal one", async (tag, text, words) => {
    const { warnings } = await load(tag, text);
    expect(warnings).toMatchObject([{ code: "ambiguous-comma", message: expect.stringContaining(words) }]);
  });

  test.each([
    ["orientation", "22, 5"],
    ["orientation", "0,0,90"],
    ["orientation", "22.5,5"],
    ["position", "22,5"],
  ])("in <%s>%s cannot be", async (tag, text) => {
    expect((await load(tag, text)).warnings).toEqual([]);
  });

  test("is named as the cause of too many numbers", async () => {
    expect((await refusal(load("position", "1,5, 2,5"))).message).toContain("has decimal commas; write 1.5, 2.5");
  });
});
