import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { loadGame } from "@tagcade/loader";
import { describe, expect, it } from "vitest";
import { createDrafts } from "../src/keeping/drafts.js";
import { packLink, unpackLink } from "../src/keeping/link.js";
import { bytesOf, type Project } from "../src/project/project.js";
import { projectOf } from "./typed.js";

const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8").trim();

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
    expect(drafts.list()).toEqual([{ id: "1-2", name: "cafe", saved: 1_700_000_000_000 }]);
    await expectCafe(drafts.open("1-2"));
  });

  it("of a later format says so", () => {
    const drafts = createDrafts(storageOf({ "tagcade.draft.a": '{"format":2}' }));
    expect(() => drafts.open("a")).toThrow("a later version");
  });

  it("takes a name that no other has, and keeps that and its seed", () => {
    const drafts = createDrafts(storageOf({}));
    const saved = [1, 2, 3].map((seed) => drafts.save(undefined, { ...projectOf({ "pong.xml": "" }), seed }));
    expect(saved.map(({ id }) => drafts.open(id))).toMatchObject([
      { name: "pong", seed: 1 },
      { name: "pong 2", seed: 2 },
      { name: "pong 3", seed: 3 },
    ]);
  });

  it("that two tabs edit at once becomes two, of two names", () => {
    const storage = storageOf({});
    const [one, other] = [createDrafts(storage), createDrafts(storage)];
    const { id } = one.save(undefined, projectOf({ a: "first" }));
    other.open(id);
    expect(other.save(id, projectOf({ a: "other's" })).id).toBe(id);
    expect(one.hasChanged(id)).toBe(true);
    const { id: second, ...told } = one.save(id, projectOf({ a: "one's" }));
    expect(told).toEqual({ name: "a 2", isSplit: true });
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
