import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const read = (path: string): string => readFileSync(new URL(path, import.meta.url), "utf8");
const listed: { name: string; file: string; description: string }[] = JSON.parse(read("../games.json"));

test("the gallery has a row for each game and world, with its picture, file, description and command", () => {
  const rows = read("../../docs/gallery.md").match(/^\| <img.*/gm) ?? [];
  expect(rows).toHaveLength(listed.length);
  for (const { name, file, description } of listed) {
    const row = rows.find((each) => each.includes(`"images/gallery/${name}.png"`));
    for (const part of [`(../games/${file})`, description, `\`tagcade play ${name}\``])
      expect(row, name).toContain(part);
  }
});

test("the gallery's folder holds those pictures and no others", () => {
  const pictures = readdirSync(new URL("../../docs/images/gallery", import.meta.url));
  expect(pictures.sort()).toEqual(listed.map(({ name }) => `${name}.png`).sort());
});
