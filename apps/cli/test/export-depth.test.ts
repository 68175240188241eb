import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { describeInBrowser } from "@tagcade/testing/browser";
import { expect, test } from "vitest";
import { folderWith, MESHED } from "./drive.js";

const SMALL = { viewport: { width: 320, height: 280 } };

function exported(...args) {
  const { path, tagcade } = folderWith(MESHED);
  const { status, stderr } = tagcade("export", "a.world", "-o", "out.html", ...args);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return { url: pathToFileURL(path("out.html")).href, html: readFileSync(path("out.html"), "utf8") };
}

test("a flat page holds neither three.js nor a mesh", () => {
  expect(exported().html).not.toMatch(/webgl|"positions"/i);
});

test.for([
  ["export frogger -o out.html --renderer three", "frogger is a game"],
  ["play frogger --renderer three", "frogger is a game"],
  ["export a.world -o out.html --renderer terminal", 'not "terminal"'],
])("%s is a usage error", ([typed, message]) => {
  const result = folderWith(MESHED).tagcade(...typed.split(" "));
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

describeInBrowser("a page in depth", (openPage) => {
  test("names the joint whose mesh is clicked", async () => {
    const page = await openPage(SMALL);
    await page.goto(exported("--renderer", "three").url);
    await page.getByText("Drag to turn").waitFor();
    await page.locator("canvas").click();
    expect(await page.locator("#caption").textContent()).toBe("sail");
  });
});

describeInBrowser(
  "a page in depth, with no WebGL",
  (openPage) => {
    test("says so, and plays on in two dimensions", async () => {
      const page = await openPage(SMALL);
      await page.goto(exported("--renderer", "three").url);
      await page.getByText("no WebGL").waitFor();
      await expect.poll(() => page.evaluate(() => game.frame)).toBeGreaterThan(2);
      const red = await page.locator("canvas").evaluate((canvas) => {
        return canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[0];
      });
      expect(red).toBeGreaterThan(100);
    });
  },
  ["--disable-3d-apis"],
);
