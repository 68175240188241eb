import { GREEN_TILES } from "@tagcade/testing/saved";
import { unzipSync, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { sortOut } from "../src/intake/sort-out.js";
import { zip } from "../src/keeping/zip.js";
import { loadProject } from "../src/loading/load.js";
import { bytesOf } from "../src/project/project.js";
import { givenOf, projectOf, taken } from "./typed.js";

const showing = (...paths: string[]) =>
  `<tagcade><window name="W" width="9" height="9"/>${paths.map((path, at) => `<object name="o${at}"><image path="${path}"/></object>`).join("")}</tagcade>`;

describe("opened files", () => {
  const open = projectOf({ "main.world": "<world/>", "parts/arm.puppet": "<puppet/>" });
  const take = (files, wanted: string[] = []) => taken(files, open, { wanted });

  it.each(["<world><world>a/tuft.world</world></world>", '<world world="tuft.world"/>'])(
    "start at %s, which no other includes",
    async (text) => {
      const { project, isNew } = await take({ "tuft.world": "<world/>", "field.world": text });
      expect([project.main, isNew]).toEqual(["field.world", true]);
    },
  );

  it("start at a <tagcade>, and never at a <part> or a map", async () => {
    const part = { "hud.xml": "<part/>", "level.xml": "<map/>" };
    expect((await take({ ...part, "a.world": "<world/>", "a.txt": "<tagcade/>" })).project.main).toBe("a.txt");
    expect(await take(part)).toMatchObject({ isNew: false, placed: ["hud.xml", "level.xml"] });
  });

  it("start at the outermost game of a folder, and keep their paths", async () => {
    const files = {
      "g/old/a.xml": "<tagcade/>",
      "g/b.xml": "<tagcade/>",
      "g/red/ship.png": "r",
      "g/green/ship.png": "g",
    };
    const { project, others } = await take(files);
    expect([project.main, [...project.files.keys()], others]).toEqual(["g/b.xml", Object.keys(files), 1]);
  });

  it("join the open project where it asks for them, and replace their namesakes", async () => {
    const wanted = ["parts/sky.world", "../sky.world"];
    const { project, isNew } = await take({ "sky.world": "<world/>", "arm.puppet": "new" }, wanted);
    expect(isNew).toBe(false);
    expect([...project.files.keys()]).toEqual(["main.world", "parts/arm.puppet", "parts/sky.world"]);
    expect(project.files.get("parts/arm.puppet")).toBe("new");
  });

  it("of a folder with no game go beside the main file", async () => {
    const { project } = await taken({ "art/a.png": "a" }, projectOf({ "g/b.xml": "<tagcade/>" }));
    expect([...project.files.keys()]).toEqual(["g/b.xml", "g/art/a.png"]);
  });

  it("never land on one path", async () => {
    const { project } = await taken(
      { "ship.png": "a", "red/ship.png": "b" },
      projectOf({ "a.xml": "", "red/ship.png": "old" }),
    );
    expect([...project.files].map(([path, data]) => `${path} ${Buffer.from(data)}`)).toEqual([
      "a.xml ",
      "red/ship.png b",
      "ship.png a",
    ]);
  });

  it("that could be either of two are asked about", async () => {
    const asked = [];
    const choose = async (_, places) => asked.push(...places) && places[1];
    const ships = projectOf({ "a.xml": "", "red/ship.png": "r" });
    const { project } = await taken({ "ship.png": "g" }, ships, { wanted: ["red/ship.png", "green/ship.png"], choose });
    expect([asked, [...project.files.keys()]]).toEqual([
      ["red/ship.png", "green/ship.png"],
      ["a.xml", "red/ship.png", "green/ship.png"],
    ]);
  });

  it("keep the pictures of a main file that is opened again, in a project of their own", async () => {
    const { project, isNew } = await taken(
      { "a.xml": "<tagcade/>" },
      projectOf({ "g/a.xml": "old", "g/art/a.png": "a" }),
    );
    expect([isNew, project.main, Object.fromEntries(project.files)]).toEqual([
      true,
      "g/a.xml",
      { "g/a.xml": "<tagcade/>", "g/art/a.png": "a" },
    ]);
  });

  it("are read in their own encoding, and saved as UTF-8 that says so", async () => {
    const text = '<?xml version="1.0" encoding="ISO-8859-1"?>\r\n<game>é</game>';
    const { project } = await take({ "a.xml": Buffer.from(text, "latin1") });
    expect(String(Buffer.from(bytesOf(project.files.get("a.xml") ?? "")))).toBe(
      '<?xml version="1.0" encoding="UTF-8"?>\n<game>é</game>',
    );
    await expect(take({ "b.xml": Buffer.from("<game>é</game>", "latin1") })).rejects.toThrow(
      "b.xml:1:7: error: the file is not valid UTF-8",
    );
  });
});

describe("an archive that is opened", () => {
  const unpack = async (bytes: Uint8Array) => (await sortOut(givenOf({ "a.zip": bytes }), [])).files;
  const zipOf = (files) =>
    zipSync(Object.fromEntries(Object.entries(files).map(([path, data]) => [path, Buffer.from(data)])));

  it("gives its files, less what systems leave in it", async () => {
    const litter = { "__MACOSX/g/._a.xml": "x", "g/.DS_Store": "x", "g/.git/HEAD": "x", "g/art/": "" };
    const files = await unpack(zipOf({ ...litter, "g/a.xml": "a", "g\\art\\cafe\u0301.png": "b", "g/won.json": "{}" }));
    expect(files.map(({ path }) => path)).toEqual(["g/a.xml", "g/art/café.png", "g/won.json"]);
  });

  it.each([
    ["cut short", zipOf({ "a.xml": "a" }).subarray(0, 40), "could not be unpacked"],
    ["leading out of its folder", zipOf({ "../a.xml": "a" }), "could not be unpacked"],
    ["too large", zipOf({ "a.xml": Buffer.alloc(33 * 2 ** 20) }), "limit of 32 MB"],
    [
      "of too many files",
      zipOf(Object.fromEntries(Array.from({ length: 501 }, (_, at) => [`${at}.png`, ""]))),
      "limit of 500 files",
    ],
  ])("and is %s is refused", async (_, bytes, message) => {
    await expect(unpack(bytes)).rejects.toThrow(message);
  });

  it("and holds more than it declares is refused", async () => {
    const bytes = Buffer.from(zipOf({ "a.xml": Buffer.alloc(2 ** 20) }));
    bytes.writeUInt32LE(10, 22);
    bytes.writeUInt32LE(10, bytes.indexOf("PK\x01\x02") + 24);
    await expect(unpack(bytes).then(([file]) => file.read())).rejects.toThrow("could not be unpacked");
  });
});

describe("an archive that is downloaded", () => {
  const pathsIn = async (files) => {
    const project = projectOf(files);
    const { wanted, hasFailed } = await loadProject(project, []);
    expect(hasFailed).toBe(false);
    return Object.keys(unzipSync(zip(project, wanted, new Map()).bytes));
  };

  it("has a loose file in each place where the game found it", async () => {
    const files = { "a.xml": showing("red/ship.png", "green/ship.png"), "ship.png": GREEN_TILES, "notes.txt": "" };
    expect(await pathsIn(files)).toEqual(["a.xml", "notes.txt", "green/ship.png", "red/ship.png"]);
  });

  it("has a folder around a game that reads from above its own", async () => {
    expect(await pathsIn({ "a.xml": showing("../art/ship.png"), "ship.png": GREEN_TILES })).toEqual([
      "a/a.xml",
      "art/ship.png",
    ]);
  });

  it("keeps every file inside its folder", () => {
    const { bytes } = zip(projectOf({ "/a/../b.xml": "", "..\\c.gib": "" }), [], new Map());
    expect(Object.keys(unzipSync(bytes))).toEqual(["a/b.xml", "c.gib"]);
  });
});
