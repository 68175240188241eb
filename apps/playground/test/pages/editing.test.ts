import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { SHIPPED } from "../shipped.js";
import {
  choose,
  describePlayground,
  eventually,
  frameOf,
  linkToGame,
  live,
  pixelAt,
  selectInSource,
  textOf,
  visitHopper,
} from "./site.js";

describePlayground("editing in the playground", (visit) => {
  it("opens on Frogger, reloads it as one types, and keeps the last good game through an error", async () => {
    const page = await visit();
    await textOf(page, "#state").toBe("title");
    await selectInSource(page, "#0b1020");
    await page.keyboard.type("#f00");
    await eventually(() => pixelAt(page, "#screen canvas", 0.3, 0.01)).toBe("255,0,0,255");

    await page.keyboard.type("x");
    await textOf(page, "#problems").toMatch(/frogger\.xml:\d+:\d+\s*"#f00x" is not a colour/);
    await textOf(page, ".cm-lintRange-error").toBe("#f00x");
    await textOf(page, "#summary").toBe("1 error · the last good version is playing");
    const frame = await frameOf(page);
    await eventually(() => frameOf(page)).toBeGreaterThan(frame);
    expect(await pixelAt(page, "#screen canvas", 0.3, 0.01)).toBe("255,0,0,255");
  });

  it("fetches at most 440 kB at first, and no other example, terminal, schema or search", async () => {
    const page = await visit();
    const fetchedBy = (scope) => scope.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    const fetched = [
      ...new Set(
        (await Promise.all([page, ...page.workers()].map(fetchedBy)))
          .flat()
          .concat(page.workers().map((each) => each.url())),
      ),
    ];
    const files = ["index.html", ...fetched.map((url) => url.replace(/.*\/some\/folder\//, ""))];
    const sizes = files.map((file) => gzipSync(readFileSync(new URL(`../../dist/${file}`, import.meta.url))).length);
    expect(sizes.reduce((a, b) => a + b)).toBeLessThan(440_000);
    expect(files.join()).toMatch(/frogger/);
    expect(files.join()).not.toMatch(/assets\/(pong|terminal|schema|png|jpeg|painter|gallery|unzip)/);
    expect(page.workers()).toHaveLength(1);
    const loaded = files.map((file) => readFileSync(new URL(`../../dist/${file}`, import.meta.url), "utf8"));
    expect(loaded.join()).not.toMatch(/firstgid|blend mode/);
    expect(await page.getAttribute("meta[http-equiv]", "content")).toContain("default-src 'none'; script-src 'self';");
  });

  it("plays every shipped game and world", async () => {
    const page = await visit();
    for (const { name, file } of SHIPPED) {
      await page.selectOption("#picker", `example=${name}`);
      await textOf(page, "[role=tab]").toBe(file);
      await eventually(() => frameOf(page)).toBeGreaterThan(0);
      expect(await page.innerText("#summary"), name).toBe("No problems");
    }
  });

  it("completes tags, attributes, keys, names and colours, with the schema's documentation", async () => {
    const page = await visitHopper(visit);
    await selectInSource(page, "</input>");
    await page.keyboard.press("End");
    await page.keyboard.type("\n<inp");
    await textOf(page, ".cm-completionInfo").toMatch(/key/);
    await choose(page, "", "input");
    await choose(page, "pageu", "pageup");
    await page.keyboard.press("Tab");
    await choose(page, "<rese", "reset");
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("ArrowLeft");
    await choose(page, " o", "object");
    await choose(page, "h", "hopper");
    await textOf(page, ".cm-content").toMatch(/<input button="pageup">\s*<reset object="hopper"\/>\s*<\/input>/);

    await selectInSource(page, "color.black");
    await choose(page, "color.darkb", "color.darkblue");
    await eventually(() => pixelAt(page, "#screen canvas", 0.5, 0.1)).toBe("0,0,139,255");
    await selectInSource(page, "100");
    await choose(page, "stri", "stride");
    await live(page, "y").toBe("30");
    await textOf(page, "#summary").toBe("No problems");
  });

  it("completes the short form, and explains an attribute under the pointer", async () => {
    const page = await visit(
      linkToGame(`<tagcade>
  <window name="Short" width="100" height="100"/>
  <variables score="0"/>
  <object name="dot" cx="50" cy="50">
    <timer every="0">
    </timer>
    <circle radius="1"/>
  </object>
</tagcade>`),
    );
    await selectInSource(page, '"0">');
    await page.keyboard.press("End");
    await choose(page, "\n<in", "inc");
    await choose(page, "sc", "score");
    await page.keyboard.type("1");
    await selectInSource(page, '<circle radius="1"/>');
    await page.keyboard.press("Delete");
    await choose(page, "<cir", "circle");
    await page.keyboard.type("20");
    await page.keyboard.press("ArrowRight");
    await choose(page, " co", "color");
    await choose(page, "darkb", "darkblue");
    await textOf(page, ".cm-content").toMatch(/<inc score="1"\/>.*<circle radius="20" color="darkblue"\/>/s);
    await eventually(() => pixelAt(page, "#screen canvas", 0.5, 0.5)).toBe("0,0,139,255");
    expect(await page.getByTitle("Change darkblue").inputValue()).toBe("#00008b");
    await page.locator(".cm-content").getByText("cx", { exact: true }).hover();
    await textOf(page, ".cm-explained").toContain("Where its middle starts");
  });

  it("gives the game keys only while it has the focus, which the keyboard can move", async () => {
    const page = await visitHopper(visit);
    await selectInSource(page, "Test");
    await page.keyboard.type("dddd");
    await textOf(page, "#tree").toContain("window dddd");
    await page.keyboard.press("Control+Enter");
    await page.keyboard.press("d");
    await live(page, "x").toBe("50");
    await page.keyboard.press("Control+Enter");
    await page.keyboard.press("Tab");
    expect(await page.locator(".cm-focused").count()).toBe(0);
  });

  it("fits a phone, where buttons play the game", async () => {
    const phone = {
      viewport: { width: 360, height: 740 },
      isMobile: true,
      hasTouch: true,
      colorScheme: "dark",
    } as const;
    const page = await visit("", phone);
    await page.locator("#touch-buttons").getByRole("button", { name: "space" }).tap();
    await textOf(page, "#state").toBe("playing");
    await page.locator("#screen").tap();
    await textOf(page, "#origins").toMatch(/starts with/i);
    expect(await page.evaluate(() => [document.documentElement.scrollWidth, scrollY])).toEqual([360, 0]);
  });
});
