import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { loadWorld } from "../src/index.js";
import { loadWorldFile } from "../src/node.js";
import { refusal, withFiles } from "./loading.js";

const folder = mkdtempSync(join(tmpdir(), "loader-"));
afterAll(() => rmSync(folder, { recursive: true }));

function save(path: string, text = "<gib/>") {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
  return join(folder, path);
}

const including = (path: string) => `<world><joint><gib>${path}</gib></joint></world>`;
const meshed = (path: string) => `<gib><mesh>${path}</mesh></gib>`;
const offered = async (loading: Promise<unknown>) => (await refusal(loading)).diagnostics[0]?.message;

// Elsewhere the disk itself forgives case and Unicode form.
describe.runIf(process.platform === "linux")("a path that is nearly a file's", () => {
  test.each([
    ["Parts/Hand.GIB", "parts/hand.gib", "They differ in case"],
    ["my%20hand.gib", "my hand.gib", "A path is no URL"],
    ["caf\u00e9.gib", "cafe\u0301.gib", "They differ in Unicode form"],
    ["left\u00a0hand.gib", "left hand.gib", "They differ in a character that cannot be seen"],
  ])("%s is offered %s, on disk and through read", async (written, real, cause) => {
    const offer = `did you mean "${real}"? ${cause}`;
    save(`near/${real}`);
    expect(await offered(loadWorldFile(save("near/worlds/a.world", including(written))))).toContain(offer);
    expect(await offered(loadWorld(including(written), withFiles({ [real]: "<gib/>" })))).toContain(offer);
    expect((await loadWorldFile(save("near/a.gib", meshed(written)))).warnings[0]?.message).toContain(offer);
  });

  test("the first file is offered too", async () => {
    const real = save("near/Main.world");
    expect(await offered(loadWorldFile(join(folder, "near/main.world")))).toContain(`did you mean "${real}"?`);
  });

  test("nothing outside the root is offered", async () => {
    save("secret/Key.gib");
    const world = save("closed/worlds/a.world", including("link/key.gib"));
    symlinkSync(join(folder, "secret"), join(folder, "closed/worlds/link"));
    expect(await offered(loadWorldFile(world))).not.toContain("did you mean");
    const read = async (path: string) => (path.includes("%") ? undefined : new Uint8Array(1));
    expect(await offered(loadWorld(including("%2e%2e/%2e%2e/a.gib"), { read }))).not.toContain("did you mean");
  });
});

test("a file in a linked folder reads those beside it, unless the link leaves a root that was asked for", async () => {
  save("store/pack/hand.gib");
  save("store/pack/a.world", including("hand.gib"));
  mkdirSync(join(folder, "modules"));
  symlinkSync(join(folder, "store/pack"), join(folder, "modules/pack"));
  const world = join(folder, "modules/pack/a.world");
  expect((await loadWorldFile(world)).files).toEqual([world, join(folder, "modules/pack/hand.gib")]);
  expect(await offered(loadWorldFile(world, { root: join(folder, "modules") }))).toContain("by a link");
});

test("a mesh is found without being read, whatever its size", async () => {
  const mesh = save("big/hand.obj", "v".repeat(1000));
  const gib = save("big/hand.gib", meshed("hand.obj"));
  expect(await loadWorldFile(gib, { limits: { fileBytes: 100 } })).toMatchObject({ warnings: [], files: [gib, mesh] });
  const read = () => Promise.reject(new Error("it was read"));
  expect((await loadWorld(meshed("hand.obj"), { read, exists: async () => true })).warnings).toEqual([]);
});
