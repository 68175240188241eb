import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, test } from "vitest";
import { typeErrors } from "../installs/type-errors.js";

// Inside this package, so that it finds the others as they were built.
const folder = mkdtempSync(fileURLToPath(new URL("../node_modules/.programs-", import.meta.url)));
afterAll(() => rmSync(folder, { recursive: true }));

const project = {
  folder,
  path: (name) => join(folder, name),
  save: (name, text) => writeFileSync(join(folder, name), text),
};

test("the page on programs prints what it says", () => {
  const page = readFileSync(new URL("../../../docs/programs.md", import.meta.url), "utf8");
  const [game, learner] = [...page.matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);
  project.save("catch.mjs", game);
  project.save("learn.mjs", learner);
  const printed = execFileSync(process.execPath, [project.path("learn.mjs")], { encoding: "utf8" });
  expect(page).toContain(`It prints \`${printed.trim()}\``);
});

test("commands, nodes and messages narrow by their type, and still take a plug-in's", () => {
  const code = `
    import type { Command, CommandValues, Message, TreeNode } from "@tagcade/loader";
    declare const command: Command, node: TreeNode, message: Message<{ type: "gust"; strength: number }>;
    if (command.type === "jump") command.value.direction satisfies "up" | "down" | "left" | "right";
    // @ts-expect-error
    if (command.type === "jump") command.value.amount;
    if (command.type === "warp") (command.value as { x: number }).x;
    (command.value as CommandValues["move"]).amount;
    ({ type: "warp-to", value: { x: 1 }, source: command.source }) satisfies Command;
    if (node.type === "window") node.value.width satisfies number;
    if (node.type === "collision") node.value.edge?.length;
    // @ts-expect-error
    if (node.type === "window") node.value.radius;
    if (message.type === "perform") message.action satisfies string;
    if (message.type === "gust") message.strength satisfies number;
    ({ type: "anything", at: 1 }) satisfies Message;
  `;
  expect(typeErrors(project, code, "bundler")).toEqual([]);
});
