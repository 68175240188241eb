// Games that use the files of Tiled and Aseprite.

import { spawn } from "node:child_process";
import { readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { deflateSync } from "node:zlib";
import { BLUE_TILES, heroSprite, SAVED_GAME } from "@tagcade/testing/saved";
import { expect, onTestFinished, test, vi } from "vitest";
import { ENTRY, folderWith } from "./drive.js";

test("check, expand and tree need no plug-in, and show no placeholder", () => {
  const { tagcade } = folderWith(SAVED_GAME);
  expect(tagcade("check", "lawn.xml")).toMatchObject({ stdout: "lawn.xml: ok\n", stderr: "" });
  const rows = tagcade("expand", "lawn.xml").stdout.trim().split("\n").slice(1);
  expect(rows.map((row) => /^(\S+).* (\w+ 8x8)/.exec(row)?.slice(1).join(" "))).toEqual([
    "coins.1 tile 8x8",
    "coins.2 tile 8x8",
    "hero sheet 8x8",
  ]);
  expect(tagcade("tree", "lawn.xml").stdout).toMatch(/path file="maps.lawn\.tmx"\n/);
});

test("format shortens such a game, and explore wins it", () => {
  const long = SAVED_GAME["lawn.xml"]
    .replace('<map path="maps/lawn.tmx"/>', "<map><path>maps/lawn.tmx</path></map>")
    .replace('layer="Attic"/>', '><member layer="Attic"/></group>');
  const { tagcade, path } = folderWith({ ...SAVED_GAME, "lawn.xml": long });
  expect(tagcade("format", "lawn.xml").status).toBe(0);
  expect(readFileSync(path("lawn.xml"), "utf8")).toMatch(/<map path="maps\/lawn.tmx"\/>.*"ghosts" layer="Attic"\/>/s);
  expect(tagcade("explore", "lawn.xml", "--reach", "won").status).toBe(0);
});

test("a user's own reader of the same ending is asked instead", () => {
  const own = `export default { name: "own", readers: [{ gives: "map", endings: [".tmx"], read: ({ fail }) => fail("mine") }] };`;
  const { tagcade } = folderWith({ ...SAVED_GAME, "own.mjs": own });
  expect(tagcade("check", "lawn.xml", "--plugin", "own.mjs").stderr).toContain("mine");
});

test("the program holds each reader in a piece of its own", () => {
  const dist = dirname(ENTRY);
  for (const mark of ["firstgid", "blend mode"]) {
    const holders = readdirSync(dist).filter(
      (name) => name.endsWith(".js") && readFileSync(join(dist, name), "utf8").includes(mark),
    );
    expect(holders.length).toBeGreaterThan(0);
    expect(holders.join(" ")).not.toMatch(/\b(engine|tagcade|chunk|check|export)\b/);
  }
});

test("a large map that is small on disk is small in a page", () => {
  const cells = deflateSync(new Uint32Array(200 * 200).fill(1)).toString("base64");
  const large = SAVED_GAME["maps/lawn.tmx"]
    .replaceAll('width="8" height="3"', 'width="200" height="200"')
    .replace(/"csv">[^<]*/, `"base64" compression="zlib">${cells}`);
  const [small, big] = [SAVED_GAME["maps/lawn.tmx"], large].map((map) => {
    const { tagcade, path } = folderWith({ ...SAVED_GAME, "maps/lawn.tmx": map });
    tagcade("export", "lawn.xml", "-o", "lawn.html");
    return readFileSync(path("lawn.html"), "utf8");
  });
  expect(big.length - small.length).toBeLessThan(1.5 * large.length);
  expect(big).not.toMatch(/firstgid|blend mode/);
});

test("play --watch takes a save of each file, made by renaming, and outlasts one that does not load", async () => {
  const { folder, path, save } = folderWith(SAVED_GAME);
  const child = spawn(process.execPath, [ENTRY, "play", "lawn.xml", "--renderer", "canvas", "--watch"], {
    cwd: folder,
    env: { ...process.env, XDG_STATE_HOME: folder },
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  let printed = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (printed += chunk));
  const until = (check) => vi.waitFor(check, { timeout: 20_000 });
  const address = await until(() => /http:\/\/127\.0\.0\.1:\d+\//.exec(printed)[0]);
  const served = async () => JSON.stringify((await (await fetch(`${address}game.json`)).json()).definition);

  async function expectReload(name, content) {
    const before = await served();
    save("draft", content);
    renameSync(path("draft"), path(name));
    await until(async () => expect(await served(), name).not.toBe(before));
  }
  await expectReload("maps/lawn.tmx", SAVED_GAME["maps/lawn.tmx"].replace('x="48"', 'x="56"'));
  await expectReload("maps/lawn.tsx", SAVED_GAME["maps/lawn.tsx"].replace('"5"', '"6"'));
  await expectReload("maps/coin.tx", SAVED_GAME["maps/coin.tx"].replace('"20"', '"30"'));
  await expectReload("art/tiles.png", BLUE_TILES);

  save("art/hero.aseprite", heroSprite().subarray(0, 150));
  await until(() => expect(printed).toMatch(/error.*hero\.aseprite/));
  await expectReload("art/hero.aseprite", heroSprite(6));

  rmSync(path("maps/lawn.tsx"));
  save("maps/lawn.tmx", SAVED_GAME["maps/lawn.tmx"].replace("lawn.tsx", "later.tsx"));
  await until(() => expect(printed).toContain('there is no file "later.tsx"'));
  save("maps/lawn.tsx", SAVED_GAME["maps/lawn.tsx"]);
  await expectReload("maps/later.tsx", SAVED_GAME["maps/lawn.tsx"]);
});
