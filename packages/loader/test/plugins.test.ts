import { gameXml, objectXml } from "@tagcade/testing/xml";
import { expect, test } from "vitest";
import { type Builder, loadGame } from "../src/index.js";
import { at, faults, group, squares } from "./loading.js";

const using = (...builders: Builder[]) => ({ plugins: [{ name: "test", builders }] });
const warp: Builder = { type: "warp-to", under: ["commands"], socket: { x: "expression", y: "expression?" } };
const ruled = (command: string) => gameXml([objectXml("a", { rules: `<collision>${command}</collision>` })]);

test.each([
  '<warp-to mode="far"><x>self.x + 2 * 3</x></warp-to>',
  '<go type="warp-to" mode="far"><x>self.x + 6</x></go>',
])("a plug-in's command has its attributes and its expressions bound: %s", async (command) => {
  const { definition } = await loadGame(ruled(command), using(warp));
  const [made] = definition.roles[0]?.rules[0]?.commands ?? [];
  expect(made?.type).toBe("warp-to");
  expect(made?.value).toEqual({ mode: "far", x: { op: "+", args: [{ op: "object", owner: "self", name: "x" }, 6] } });
});

test("a plug-in's children and names are checked as a built-in's are", async () => {
  const found = await faults(ruled("<warp-to/><warp-to><x>nope</x></warp-to>"), using(warp));
  expect(found.map(({ code }) => code)).toEqual(["missing-child", "unknown-name"]);
});

test("a builder can read a file, fail, or throw", async () => {
  const say: Builder = {
    type: "say-file",
    under: ["commands"],
    build: async ({ text, read, fail }) =>
      text === "bug" ? JSON.parse("{") : ((await read(text)) ?? fail(`no ${text}`)).length,
  };
  const options = { ...using(say), read: async (path: string) => (path === "a.txt" ? new Uint8Array(3) : undefined) };
  const { definition } = await loadGame(ruled("<say-file>a.txt</say-file>"), options);
  expect(definition.roles[0]?.rules[0]?.commands[0]?.value).toBe(3);
  expect(await faults(ruled("<say-file>b.txt</say-file><say-file>bug</say-file>"), options)).toMatchObject([
    { code: "builder-error", message: "no b.txt", line: 4 },
    { code: "builder-error", message: expect.stringMatching(/"say-file" of the plug-in "test" failed/) },
  ]);
});

test.each([[[warp, warp]], [[{ ...warp, type: "die" }]], [[{ ...warp, socket: { x: "nothing" } }]]])(
  "builders that disagree are refused (%#)",
  async (builders) => {
    expect(await faults(gameXml([]), using(...builders))).toMatchObject([{ code: "bad-plugin" }]);
  },
);

test("the tree is plain data, and grows only as the file does", async () => {
  const size = async (depth: number) => {
    let inner = at(1, 2);
    for (let level = 0; level < depth; level++) inner = group(`g${level}`, inner);
    const { tree } = await loadGame(gameXml([squares("top", inner)]));
    expect(JSON.parse(JSON.stringify(tree))).toStrictEqual(tree);
    return JSON.stringify(tree).length;
  };
  expect(await size(150)).toBeLessThan(3 * (await size(50)));
});
