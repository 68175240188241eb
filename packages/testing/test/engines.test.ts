import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const root = new URL("../../../", import.meta.url);
const manifestOf = (folder: string) => JSON.parse(readFileSync(new URL(`${folder}/package.json`, root), "utf8"));
const folders = ["apps", "packages"].flatMap((parent) =>
  readdirSync(new URL(parent, root)).map((name) => `${parent}/${name}`),
);

// Node 21, and 22 before 22.12, cannot `require()` an ES module without a flag.
test.each([".", ...folders.filter((folder) => !manifestOf(folder).private)])(
  "%s admits only a Node whose require() can load it",
  (folder) => expect(manifestOf(folder).engines).toEqual({ node: "^20.19.0 || >=22.12.0" }),
);
