import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { createCanvas } from "@napi-rs/canvas";
import { loadGameFile, loadWorldFile } from "@tagcade/loader/node";
import { describeInBrowser } from "@tagcade/testing/browser";
import { expect, test } from "vitest";
import { folderWith } from "./drive.js";

/** Seeded noise, translucent too, which no deflating helps. */
function noise(width, height, format) {
  const canvas = createCanvas(width, height);
  const context = canvas.getContext("2d");
  const image = context.createImageData(width, height);
  for (let at = 0, state = 1; at < image.data.length; at++) {
    state = (state * 48_271) % 2_147_483_647;
    image.data[at] = state & 255;
  }
  context.putImageData(image, 0, 0);
  return canvas.encodeSync(format);
}

function flat(width, height) {
  const canvas = createCanvas(width, height);
  const context = Object.assign(canvas.getContext("2d"), { fillStyle: "#48c" });
  context.fillRect(0, 0, width, height / 2);
  return canvas.encodeSync("png");
}

const FILES = {
  "flat.png": flat(1920, 1080),
  "small.png": noise(9, 7, "png"),
  "noise.png": noise(300, 200, "png"),
  "photo.jpg": noise(600, 400, "jpeg"),
};

const gameOf = (...looks) =>
  `<tagcade><window name="Test" width="320" height="200"/>${looks.map((look, index) => `<object name="o${index}">${look}</object>`).join("")}</tagcade>`;
const image = (file) => `<image path="${file}"/>`;

function exported(text, name = "a.xml") {
  const folder = folderWith({ ...FILES, [name]: text });
  const { status, stderr } = folder.tagcade("export", name, "-o", "out.html");
  expect(status, stderr).toBe(0);
  return { ...folder, size: readFileSync(folder.path("out.html")).length };
}

test("a file that is used twice adds at most 1.5 times its size", () => {
  const player = exported(gameOf(image("small.png"))).size;
  for (const file of ["flat.png", "noise.png", "photo.jpg"])
    expect(exported(gameOf(image(file), image(file))).size - player, file).toBeLessThan(1.5 * FILES[file].length);
});

const TEXTURED =
  "<world><joint><gib><texture>noise.png</texture><output><position>7 0</position></output></gib></joint></world>";

describeInBrowser("a page with packed data", (openPage) => {
  test.for([
    ["files", "a.xml", gameOf(image("noise.png"), image("photo.jpg"), image("small.png"))],
    ["rows", "a.xml", gameOf(image("small.png"), image("flat.png"))],
    ["a large definition", "a.xml", gameOf(...Array(1500).fill('<rectangle width="2" height="2"/>'))],
    ["a texture", "a.world", TEXTURED],
  ])("has the loader's very pictures and hash: %s", async ([, name, text]) => {
    const { path, json } = exported(text, name);
    const [{ hash }] = json("run", name, "--frames", 5);
    const page = await openPage({ offline: true });
    await page.goto(pathToFileURL(path("out.html")).href);
    await page.waitForFunction(() => window.game);
    const reached = await page.evaluate(() => {
      game.restart({ seed: 1 });
      while (game.frame < 5) game.step();
      return game.hash();
    });
    expect(reached).toBe(hash);
    const drawn = await page.evaluate(() => {
      const pictures = game.draw().items.flatMap(({ picture }) => picture ?? []);
      const digest = async ({ pixels }) => [...new Uint8Array(await crypto.subtle.digest("SHA-1", pixels))].join();
      return Promise.all(pictures.map(digest));
    });
    const { definition } = await (name === "a.xml" ? loadGameFile : loadWorldFile)(path(name));
    expect(drawn).toEqual(
      definition.pictures.map(({ pixels }) => createHash("sha1").update(pixels, "base64").digest().join()),
    );
  });
});
