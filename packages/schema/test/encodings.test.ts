import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { loadGame } from "@tagcade/loader";
import { validate } from "@tagcade/schema";
import { describeInBrowser } from "@tagcade/testing/browser";
import { gameXml, objectXml } from "@tagcade/testing/xml";
import { build } from "esbuild";
import { expect, test } from "vitest";

const game = (content: string) =>
  gameXml([objectXml("a", { sprite: `<sprite><text><content>${content}</content><size>8</size></text></sprite>` })]);
const declaring = (label: string, content: string) => `<?xml version="1.0" encoding="${label}"?>${game(content)}`;
const bytes = (text: string) => Buffer.from(text, "latin1");

/** A file, and its text or else the start of its refusal. */
const FILES: readonly (readonly [string, Buffer, string])[] = [
  ["Windows-1252", bytes(declaring("cp1252", "\x80\xe9")), "€é"],
  ["Latin-1 after blank lines", bytes(`\n\n${declaring("ISO-8859-1", "\xe9")}`), "é"],
  ["KOI8-U", bytes(declaring("KOI8-U", "\xae")), "ў"],
  ["Shift JIS", bytes(declaring("Shift_JIS", "\x90\xc2")), "青"],
  ["GBK", bytes(declaring("GB2312", "\xc7\xe0")), "青"],
  ["Big5", bytes(declaring("Big5", "\xab\x43")), "青"],
  ["EUC-KR", bytes(declaring("EUC-KR", "\xb0\xa1")), "가"],
  ["ISO-2022-JP", bytes(declaring("ISO-2022-JP", "\x1b$B@D\x1b(B")), "青"],
  ["UTF-16 with only a declaration", Buffer.from(declaring("UTF-16", "é"), "utf16le"), "é"],
  ["UTF-8 under an unknown label", Buffer.from(declaring("utf_8", "é")), "é"],
  ["Python's latin-1", bytes(declaring("latin-1", "\xe9")), '1:31 the encoding "latin-1" is not known'],
  ["a retired encoding", bytes(declaring("ISO-2022-KR", "a")), '1:31 the encoding "ISO-2022-KR" is not known'],
  ["Latin-1 that is not declared", bytes(game("\xe9")), "4:41 the file is not valid UTF-8"],
  ["broken Shift JIS", bytes(declaring("sjis", "\x90\xc2\x90")), "4:42 the file cannot be read as SHIFT_JIS"],
  ["UTF-16 with no sign of it", Buffer.from(game("a"), "utf16le"), "1:2 the file holds a zero byte"],
];

/** What the loader makes of a file, and what `validate` says. It is sent to the browser as source. */
async function outcome(file: Uint8Array, load: typeof loadGame, check: typeof validate) {
  const say = ([first]) => (first ? `${first.line}:${first.column} ${first.message}` : "");
  const loaded = await load(file).then(
    ({ sources }) => /<content>(.*?)</.exec(sources.get("game.xml"))[1],
    (error) => say(error.diagnostics),
  );
  return [loaded, say(await check(file))];
}

test.each(FILES)("the loader and validate agree on %s", async (_, file, expected) => {
  const [loaded, verdict] = await outcome(file, loadGame, validate);
  if (expected.includes(" ")) expect([loaded, verdict]).toEqual([expect.stringContaining(expected), loaded]);
  else expect([loaded, verdict]).toEqual([expected, ""]);
});

describeInBrowser("in a browser", (openPage) => {
  test("both read every encoding as they do in Node", async () => {
    const source = (name: string) => fileURLToPath(new URL(`../../${name}/src/index.ts`, import.meta.url));
    const { outputFiles } = await build({
      entryPoints: { loader: source("loader"), schema: source("schema") },
      outdir: "unwritten",
      bundle: true,
      splitting: true,
      format: "esm",
      write: false,
      loader: { ".xsd": "text" },
      external: ["module", "node:module"],
    });
    const page = await openPage();
    await page.route("**", (route) => {
      const file = outputFiles.find(({ path }) => basename(path) === basename(route.request().url()));
      return route.fulfill({ contentType: file ? "text/javascript" : "text/html", body: file?.text ?? "" });
    });
    await page.goto("http://localhost/");
    for (const [name, file] of FILES) {
      const script = `(async () => (${outcome})(Uint8Array.of(${[...file]}),
        (await import("/loader.js")).loadGame, (await import("/schema.js")).validate))()`;
      expect(await page.evaluate(script), name).toEqual(await outcome(file, loadGame, validate));
    }
  });
});
