import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import { gameXml, objectXml } from "@tagcade/testing/xml";
import { afterAll, expect, test } from "vitest";
import { loadGame, loadWorld } from "../src/index.js";
import { loadGameFile, loadWorldFile } from "../src/node.js";
import { bone, joint, refusal } from "./loading.js";

const xml = gameXml([objectXml("é")]);
const bytes = new TextEncoder().encode(xml);
const padded = Uint8Array.from([0, 0, ...bytes, 0]);
const shared = new Uint8Array(new SharedArrayBuffer(bytes.length));
shared.set(bytes);

const folder = mkdtempSync(join(tmpdir(), "tagcade é "));
const file = join(folder, "game.xml");
writeFileSync(file, xml);
afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  ["an ArrayBuffer", bytes.slice().buffer],
  ["a SharedArrayBuffer", shared.buffer],
  ["a DataView of a part", new DataView(padded.buffer, 2, bytes.length)],
  ["another kind of array", new Int8Array(padded.buffer, 2, bytes.length)],
  ["another frame's buffer", runInNewContext("Uint8Array.from(bytes).buffer", { bytes })],
])("%s is read as its bytes", async (_, input) => {
  expect((await loadGame(input)).definition).toEqual((await loadGame(xml)).definition);
});

test("a buffer that was handed away is an empty file", async () => {
  const { buffer } = bytes.slice();
  structuredClone(buffer, { transfer: [buffer] });
  expect((await refusal(loadGame(buffer))).diagnostics).toMatchObject([{ code: "empty-file" }]);
});

test.each([pathToFileURL(file), pathToFileURL(file).href])("a file: URL is read as its path (%#)", async (url) => {
  expect((await loadGameFile(url)).definition).toEqual((await loadGameFile(file)).definition);
});

const world = `<world>${joint("a", "<gib>b.gib</gib>")}</world>`;

test.each([new TextEncoder().encode(bone(3)).buffer, bone(3)])("read may give a buffer or text (%#)", async (found) => {
  const { definition } = await loadWorld(world, { read: async () => found as never });
  expect(JSON.stringify(definition)).toContain('"outputs":[[3,0,0]]');
});

test("options that are undefined or null are left out", async () => {
  const options = { path: null, root: null, read: null, plugins: null, limits: { objects: undefined, nodes: null } };
  expect((await loadGame(xml, options as never)).files).toEqual(["game.xml"]);
  expect((await loadGameFile(file, null as never)).files).toEqual([file]);
  const tooMany = gameXml([objectXml("a").replace("<width>10", `<width>${"(".repeat(200)}1`)]);
  const { diagnostics } = await refusal(loadGame(tooMany, { limits: { expressionDepth: undefined } }));
  expect(diagnostics).toMatchObject([{ code: "expression-limit" }]);
});

const withOptions = (options: unknown) => () => loadGame(xml, options as never);

test.each<[string, RegExp, () => Promise<unknown>]>([
  ["bad-argument", /text or bytes, not a URL; fetch it/, () => loadGame(pathToFileURL(file) as never)],
  ["bad-argument", /not a Promise; await/, () => loadGame(Promise.resolve(xml) as never)],
  ["bad-argument", /not a Blob; .*arrayBuffer/, () => loadWorld(new Blob([xml]) as never)],
  ["bad-argument", /not undefined/, () => loadGame(undefined as never)],
  ["bad-argument", /not an Array/, () => loadGame([60] as never)],
  ["bad-argument", /a string or a URL, not 5/, () => loadGameFile(5 as never)],
  ["bad-argument", /not an ArrayBuffer/, () => loadWorldFile(new ArrayBuffer(1) as never)],
  ["bad-argument", /file: URL.*"data:,x"/, () => loadGameFile(new URL("data:,x"))],
  ["bad-argument", /root must be/, () => loadGameFile(file, { root: 1 as never })],
  ["bad-argument", /options must be an object, not the string "a.xml"/, withOptions("a.xml")],
  ["bad-argument", /path must be/, withOptions({ path: {} })],
  ["bad-argument", /read must be a function/, withOptions({ read: new Map() })],
  ["bad-argument", /limits must be an object, not 5/, withOptions({ limits: 5 })],
  ["bad-argument", /limits.objects must be a number from 0, not NaN/, withOptions({ limits: { objects: Number.NaN } })],
  ["bad-argument", /limits.side .* not -1/, withOptions({ limits: { side: -1 } })],
  ["bad-plugin", /plugins must be a list of objects/, withOptions({ plugins: [null] })],
  [
    "unreadable-file",
    /read must give bytes or undefined, not 5/,
    () => loadWorld(world, { read: async () => 5 as never }),
  ],
])("a wrong argument is a %s that matches %s", async (code, message, load) => {
  expect((await refusal(load())).diagnostics).toMatchObject([{ code, message: expect.stringMatching(message) }]);
});
