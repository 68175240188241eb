import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { format } from "@tagcade/format";
import { readers } from "@tagcade/readers";
import { expect, test } from "vitest";
import wind from "../meadow/wind.mjs";

const folder = fileURLToPath(new URL("..", import.meta.url));
const FILES = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) =>
  /^(?!node_modules).*\.(xml|world|puppet|gib)$/.test(file),
);

/** They are the examples of `<game>`. */
const LONG = ["frogger.xml", "spacerace.xml"];

test.each(FILES)("%s is as format writes it, unless it shows the long form", async (file) => {
  const path = folder + file;
  const read = async (other: string) => readFileSync(other);
  const { changed } = await format(readFileSync(path), { path, read, plugins: [readers, wind] });
  expect(changed).toBe(LONG.includes(file));
});
