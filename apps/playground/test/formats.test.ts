import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { loadGame } from "@tagcade/loader";
import { unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { createDrafts } from "../src/keeping/drafts.js";
import { packLink, unpackLink } from "../src/keeping/link.js";
import { zip } from "../src/keeping/zip.js";
import { takeIn } from "../src/project/intake.js";
import { bytesOf, type Project } from "../src/project/project.js";

const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8").trim();
const projectOf = (files: Record<string, string>): Project => ({
  main: Object.keys(files)[0],
  files: new Map(Object.entries(files)),
  plugins: [],
});

function storageOf(items: Record<string, string>) {
  const methods = {
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, text: string) => Object.assign(items, { [key]: text }),
  };
  return () => Object.setPrototypeOf(items, methods);
}

async function expectCafe({ main, files, plugins }: Project) {
  const { definition } = await loadGame(files.get(main) ?? "", {
    read: async (path) => bytesOf(files.get(path) ?? ""),
  });
  expect([main, definition.window.name, definition.pictures.length, plugins]).toEqual([
    "cafe.xml",
    "Café",
    1,
    ["meadow/wind.mjs"],
  ]);
}

describe("a share link", () => {
  it("of format 1 opens", async () => {
    await expectCafe(await unpackLink(fixture("link-1.txt").replace("game=", "")));
  });

  it("gives back what was put in it", async () => {
    const project = await unpackLink(fixture("link-1.txt").replace("game=", ""));
    expect(await unpackLink(await packLink(project))).toEqual(project);
  });

  it.each([
    "null",
    "[]",
    '{"format":1,"main":"a","files":[],"plugins":[]}',
    '{"format":1,"main":"a","files":[null],"plugins":[]}',
    '{"format":1,"main":"a","files":[{"path":"a","base64":"AAAA"}],"plugins":[]}',
    '{"format":1,"main":"a","files":[{"path":"a","text":""},{"path":"b","base64":"!"}],"plugins":[]}',
  ])("that holds %s is called damaged", async (json) => {
    await expect(unpackLink(`1.${gzipSync(json).toString("base64url")}`)).rejects.toThrow("This link is damaged");
  });

  it("is not made for a game that it could not open", async () => {
    await expect(packLink(projectOf({ "a.xml": " ".repeat(9 * 2 ** 20) }))).rejects.toThrow("too large for a link");
  });
});

describe("a draft", () => {
  it("of format 1 opens", async () => {
    const drafts = createDrafts(storageOf(JSON.parse(fixture("drafts-1.json"))));
    expect(drafts.list()).toEqual([{ id: "1-2", main: "cafe.xml", saved: 1_700_000_000_000 }]);
    await expectCafe(drafts.open("1-2"));
  });

  it("of a later format says so", () => {
    const drafts = createDrafts(storageOf({ "tagcade.draft.a": '{"format":2}' }));
    expect(() => drafts.open("a")).toThrow("a later version");
  });

  it("that two tabs edit becomes two", () => {
    const storage = storageOf({});
    const [one, other] = [createDrafts(storage), createDrafts(storage)];
    const { id } = one.save(undefined, projectOf({ a: "first" }));
    other.open(id);
    expect(other.save(id, projectOf({ a: "other's" })).id).toBe(id);
    const second = one.save(id, projectOf({ a: "one's" })).id;
    expect([id, second].map((each) => one.open(each).files.get("a"))).toEqual(["other's", "one's"]);
  });

  it("lasts as long as the page where the browser blocks its store", () => {
    const drafts = createDrafts(() => {
      throw new DOMException("blocked", "SecurityError");
    });
    const { id, failure } = drafts.save(undefined, projectOf({ a: "text" }));
    expect(failure).toContain("does not let the page keep drafts");
    expect(drafts.open(id).files.get("a")).toBe("text");
  });
});

describe("opened files", () => {
  const open = projectOf({ "main.world": "<world/>", "parts/arm.puppet": "<puppet/>" });
  const take = (files: Record<string, string | Buffer>, wanted: string[] = []) =>
    takeIn(
      Object.entries(files).map(([name, data]) => new File([data], name)),
      open,
      wanted,
    );

  it("start at the world that no other includes", async () => {
    const { project, isNew } = await take({
      "tuft.world": "<world/>",
      "field.world": "<world><world>a/tuft.world</world></world>",
    });
    expect([project.main, isNew]).toEqual(["field.world", true]);
  });

  it("start at a <tagcade>, and never at a <part>", async () => {
    const part = { "hud.xml": "<part/>" };
    expect((await take({ ...part, "a.world": "<world/>", "a.txt": "<tagcade/>" })).project.main).toBe("a.txt");
    expect(await take(part)).toMatchObject({ isNew: false, shown: "hud.xml" });
  });

  it("join the open project if it asks for them, and replace their namesakes", async () => {
    const { project, isNew } = await take({ "sky.world": "<world/>", "arm.puppet": "new" }, ["parts/sky.world"]);
    expect(isNew).toBe(false);
    expect([...project.files.keys()]).toEqual(["main.world", "parts/arm.puppet", "sky.world"]);
    expect(project.files.get("parts/arm.puppet")).toBe("new");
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

it("keeps every file of an archive inside its folder", () => {
  expect(Object.keys(unzipSync(zip(projectOf({ "/a/../b.xml": "", "..\\c.gib": "" }))))).toEqual(["a/b.xml", "c.gib"]);
});
