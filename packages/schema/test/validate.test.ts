import { existsSync, readdirSync, readFileSync } from "node:fs";
import { validate } from "@tagcade/schema";
import { gameXml, objectXml } from "@tagcade/testing/xml";
import { describe, expect, test } from "vitest";

const everyTag = readFileSync(new URL("every-tag.xml", import.meta.url), "utf8");
const small = gameXml([objectXml("café")]);
const outside = new URL("../../../../shared/conformance/games/", import.meta.url);
const hasNative = await validate(small, { engine: "native" }).then(Boolean, () => false);

describe.for(["native", "wasm"] as const)("the %s engine", (engine) => {
  if (engine === "native" && !hasNative && !process.env.CI) {
    console.warn("Skipped: the native engine's tests, since libxmljs2 is not installed.");
    test.skip("needs libxmljs2, which is not installed", () => {});
    return;
  }
  const messages = async (source) => (await validate(source, { engine })).map(({ message }) => message);
  const places = async (source) => (await validate(source, { engine })).map(({ line, column }) => [line, column]);

  test("accepts a game that has every tag", async () => {
    expect(await messages(everyTag)).toEqual([]);
  });

  test("accepts the outside games", async ({ skip }) => {
    skip(!existsSync(outside), "the outside games are not on this machine");
    const names = readdirSync(outside);
    expect(names).not.toEqual([]);
    for (const name of names) expect(await messages(readFileSync(new URL(name, outside))), name).toEqual([]);
  });

  test.for([
    ["a missing child", "<height>240</height>", "", "<background> cannot stand here; expected <height>"],
    ["a missing last child", /<framerate>.*<\/area>/s, "", "<window> ends too soon; expected <framerate>"],
    [
      "a doubled child",
      "<drag>0.01</drag>",
      "$&$&",
      "<drag> cannot stand here; expected <facing>, <hidden>, <fixed> or <collisions>",
    ],
    [
      "children out of order",
      /(<width>320<.width>)(<height>240<.height>)/,
      "$2$1",
      "<height> cannot stand here; expected <width>",
    ],
    ["a member with collisions", "</gap>", "$&<collisions/>", "<collisions> cannot stand here; expected no more tags"],
    [
      "both forms of a member's position",
      "<position><x>0</x></position>",
      "$&<y>1</y>",
      "<y> cannot stand here; expected <velocity> or <count>",
    ],
    ["a gap with no count", "<count>3</count>", "", "<gap> cannot stand here; expected <velocity> or <count>"],
    ["a partial sprite in a lone object", "<height>4</height>", "", "<rectangle> ends too soon; expected <height>"],
    ["a command out of its place", "<pop/>", "<bounce/>", expect.stringContaining("<bounce> cannot stand here")],
    ["a missing attribute", '<push state="paused"/>', "<push/>", '<push> needs the attribute "state"'],
    ["an unknown attribute", "<pop/>", '<pop to="x"/>', '<pop> has no attribute "to"'],
    ["stray text", "<objects>", "$&oops", "<objects> holds tags, not text"],
    ["a tag in a word", ">up<", "><up/>up<", "<facing> cannot hold tags"],
    ["an unknown word", ">pixel<", ">exact<", '<type> must be box or pixel, not "exact"'],
    [
      "an unknown colour",
      "#123",
      "teal",
      '<background> must be a colour name such as color.red, or #rgb or #rrggbb, not "teal"',
    ],
    [
      "an unknown key",
      "a left",
      "a lfet",
      '"button" of <input> must be a key name, such as a, num1, left or space, not "lfet"',
    ],
    ["a window past the limit", "320", "8193", '<width> must be a whole number from 1 to 8192, not "8193"'],
    ["another root", /<game.*/s, "<sprite/>", "the root must be <tagcade>, <part> or <game>, not <sprite>"],
    ["mismatched tags", "</drag>", "</darg>", expect.stringMatching(/not well-formed.*drag.*darg/)],
  ])("rejects %s", async ([, from, to, message]) => {
    expect((await messages(everyTag.replace(from, to)))[0]).toEqual(message);
  });

  test("gives one diagnostic for one bad value, at its tag", async () => {
    const source = small.replace("<enabled>true", "\n  <enabled\n>yes");
    expect(await validate(source, { engine, path: "a.xml" })).toEqual([
      { severity: "error", code: "schema-bad-value", message: expect.any(String), file: "a.xml", line: 5, column: 3 },
    ]);
  });

  test("gives exact places past line 65,535 and past 65,535 elements", async () => {
    const members = `${"<member/>\n".repeat(70_000)}<member a=""/><member b=""><x c=""></x></member>`;
    expect(await places(gameXml([`<group name="g">${members}</group>`]))).toEqual([
      [70_004, 1],
      [70_004, 15],
      [70_004, 28],
    ]);
    expect((await places(`${"\n".repeat(70_000)}<game></gaem>`))[0][0]).toBe(70_001);
  });

  test("takes seconds over 40,000 faults in one list", { timeout: 12_000 }, async () => {
    const found = await places(gameXml([`<group name="g">${'<member a=""/>\n'.repeat(40_000)}</group>`]));
    expect([found.length, found[499]]).toEqual([501, [503, 1]]);
  });

  test.for([
    ["a byte-order mark and CRLF", Buffer.from(`\ufeff${small.replaceAll("\n", "\r\n")}`)],
    ["UTF-16", Buffer.from(`\ufeff${small}`, "utf16le").swap16()],
    ["declared Latin-1", Buffer.from(`<?xml version="1.0" encoding="ISO-8859-1"?>${small}`, "latin1")],
    ["a stale declaration after blank lines", `\n\n<?xml version="1.0" encoding="UTF-16"?>${small}`],
    ["a DOCTYPE", `<!DOCTYPE game SYSTEM "game.dtd" [<!-- <!ENTITY --> <!ELEMENT game ANY>]>${small}`],
    ["space and CDATA around a literal", small.replace(">60<", "> <![CDATA[+60]]>\n<")],
    ["names in any script", small.replaceAll("café", "青蛙")],
  ])("accepts %s", async ([, source]) => {
    expect(await messages(source)).toEqual([]);
  });
});

describe("before any engine sees the text", () => {
  test.for([
    ["declared-entity", `<!DOCTYPE game [<!ENTITY five "5">]>${small}`],
    ["declared-entity", `<!DOCTYPE game SYSTEM "<!--" [<!ENTITY five "5">]>${small}<!-- -->`],
    ["depth-limit", "<a>".repeat(201)],
    ["node-limit", `<a>${"<b/>".repeat(2_000_000)}`],
    ["file-limit", new Uint8Array(32 * 2 ** 20 + 1)],
    ["bad-encoding", Buffer.from("<é/>", "latin1")],
    ["empty-file", " \n"],
  ])("it is refused with %s", async ([code, source]) => {
    expect(await validate(source)).toMatchObject([{ code, line: 1 }]);
  });

  test("a flood of errors is cut short", async () => {
    const flood = await validate(gameXml([`<group name="g">${'<member a=""/>'.repeat(600)}</group>`]));
    expect([flood.length, flood.at(-1)?.code]).toEqual([501, "too-many-errors"]);
  });

  test("the caller's limits apply", async () => {
    expect(await validate(small, { limits: { elementDepth: 3 } })).toMatchObject([
      { message: expect.stringContaining("of 3") },
    ]);
  });
});
