import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gameXml, objectXml } from "@tagcade/testing/xml";
import { build } from "esbuild";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { loadGame } from "../src/index.js";
import { trimLibraries } from "../trim-libraries.mjs";

const folder = mkdtempSync(join(tmpdir(), "tagcade-"));
afterAll(() => rmSync(folder, { recursive: true }));

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const sprite = "<sprite><text><content>5 € ± 青蛙</content><size>8</size></text></sprite>";
const clean = gameXml([objectXml("café", { sprite, at: ["café.width", 6] })]);

const PIECES = [
  ..."<>/&\"'= \r\n\t青\ufeff",
  ...["&amp;", "&nbsp;", "&#x41;", "<!--", "-->", "<!-- c -->", "<![CDATA[", "<![CDATA[1]]>", "<?pi x?>", "<?xml "],
  ...["<!DOCTYPE game>", "<!DOCTYPE game [", "<script>", "</script>", "<a/>", " x=1", " xmlns:a='b'", " a:b='c'"],
];
const declaring = (encoding: string, text: string) => `<?xml version="1.0" encoding="${encoding}"?>${text}`;
const SAVINGS = [
  (text: string) => text,
  (text: string) => Buffer.from(`\ufeff${text}`),
  (text: string) => Buffer.from(declaring("UTF-16", text)),
  (text: string) => Buffer.from(`\ufeff${text}`, "utf16le"),
  (text: string) => Buffer.from(declaring("UTF-16", text), "utf16le").swap16(),
  (text: string) => Buffer.from(declaring("windows-1252", text.replace("€", "\x80").replace("青蛙", "")), "latin1"),
];

test("with its libraries trimmed, the loader reads and refuses just what it does with them whole", async () => {
  const outfile = join(folder, "loader.mjs");
  await build({
    entryPoints: [here("../src/index.ts")],
    outfile,
    bundle: true,
    format: "esm",
    platform: "neutral",
    mainFields: ["module", "main"],
    alias: { "@tagcade/model": here("../../model/src/index.ts") },
    plugins: [trimLibraries],
  });
  const trimmed = await import(outfile);
  const outcome = (loading: Promise<unknown>) => loading.catch((error) => error.diagnostics ?? Promise.reject(error));
  const insertion = fc.tuple(fc.nat(clean.length), fc.constantFrom(...PIECES));
  await fc.assert(
    fc.asyncProperty(fc.array(insertion, { maxLength: 2 }), fc.constantFrom(...SAVINGS), async (insertions, save) => {
      const file = save(insertions.reduce((text, [at, piece]) => text.slice(0, at) + piece + text.slice(at), clean));
      expect(await outcome(trimmed.loadGame(file))).toEqual(await outcome(loadGame(file)));
    }),
    { seed: 1, numRuns: 600 },
  );
});
