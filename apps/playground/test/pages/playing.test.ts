import { createGame } from "@tagcade/core";
import { loadGame } from "@tagcade/loader";
import { gameXml, objectXml, rectangle } from "@tagcade/testing/xml";
import { expect, it } from "vitest";
import {
  click,
  clickScene,
  describePlayground,
  downloaded,
  eventually,
  frameOf,
  HOPPER,
  linkToGame,
  live,
  openFiles,
  pixelAt,
  selectInSource,
  textOf,
  visitHopper,
} from "./site.js";

const LANE = gameXml([
  `<group name="road">${rectangle(30, 30)}<velocity><x>0</x><y>0</y></velocity>
<collisions><enabled>true</enabled></collisions>
<group name="lane"><position><y>100</y></position>
<member><x>20</x><count>3</count><gap><x>100</x></gap></member>
</group></group>`,
]);

describePlayground("playing in the playground", (visit) => {
  it("selects a clicked member in the tree and the source, and says where each value came from", async () => {
    const page = await visit(linkToGame(LANE));
    await clickScene(page, 235, 115, 320);
    await textOf(page, "[role=treeitem][aria-selected=true]").toContain("lane.3");
    await textOf(page, ".cm-marked").toMatch(/^<member><x>20/);
    await live(page, "x").toBe("220");
    expect(await page.evaluate(() => document.activeElement?.ariaLabel)).toBe("Game");
    const rows = await page.locator("#origins tr").allInnerTexts();
    expect(rows.slice(0, 4).map((row) => row.replace(/\s+/g, " ").trim())).toEqual([
      "x 220 = 20 the member",
      "+ 2 × gap of 100 the member",
      "y 100 group lane",
      "vx 0 group road",
    ]);
    await page.locator("#origins").getByText("group lane").click();
    await textOf(page, ".cm-marked").toContain("<y>100</y>");
    await page.locator("#tree").press("ArrowUp");
    await live(page, "x").toBe("120");
  });

  it("labels a world's tree, and follows a joint into the file that holds it", async () => {
    const page = await visit("#example=arm");
    await textOf(page, "[role=treeitem]").toMatch(/world Arm An arm that learns/);
    await page.locator("#tree").press("End");
    // Up past two actors to the last joint, and then into it, its puppet, the shoulder and the elbow.
    const keys = "Up Up Right Down Down Right Down Right Down Down Down Down Right Down Down Down Down";
    for (const key of keys.split(" ")) await page.keyboard.press(`Arrow${key}`);
    await textOf(page, "[role=treeitem][aria-selected=true]").toBe("joint finger Its tip is what touches");
    await textOf(page, "#subject").toBe("arm.shoulder.elbow.finger");
    await textOf(page, "[role=tab][aria-selected=true]").toBe("arm.puppet");
    await live(page, "tip").toMatch(/^\S+ \S+ \S+$/);
  });

  it("draws boxes, velocities and touches over the game", async () => {
    const rules = '<collision object="pool"><inc variable="wet"/></collision>';
    const objects = [
      objectXml("pool", { sprite: rectangle(320, 240) }),
      objectXml("boat", {
        at: [50, 50],
        velocity: [0.5, 0],
        rules: `<collision edge="all"><bounce/></collision>${rules}`,
      }),
    ];
    const page = await visit(linkToGame(gameXml(objects, { globals: { wet: 0 } })));
    await page.getByLabel("Overlay").check();
    const colours = () =>
      page.locator("#overlay").evaluate((canvas: HTMLCanvasElement) => {
        const pixels = new Uint32Array(
          canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data.buffer ?? [],
        );
        const near = (...rgb: number[]) =>
          pixels.some((pixel) => rgb.every((part, at) => Math.abs(((pixel >> (8 * at)) & 255) - part) < 50));
        return { box: near(0x4d, 0xe1, 0xff), velocity: near(0xff, 0xe1, 0x4d), touch: near(0xff, 0x3d, 0x7f) };
      });
    await eventually(colours).toEqual({ box: true, velocity: true, touch: true });
  });

  it("pauses, steps, goes back, and plays the same keys on an edited game", async () => {
    const page = await visitHopper(visit);
    for (const x of ["50", "80"]) {
      await page.keyboard.press("d");
      await live(page, "x").toBe(x);
    }
    await click(page, "Pause");
    const end = await frameOf(page);
    await click(page, "Step forward");
    expect(await frameOf(page)).toBe(end + 1);
    await click(page, "Step back");
    expect(await frameOf(page)).toBe(end);
    await page.locator("#time").dragTo(page.locator("#restart"));
    await live(page, "x").toBe("20");
    await page.locator("#time").press("End");
    await live(page, "x").toBe("80");

    await selectInSource(page, "30");
    await page.keyboard.type("45");
    await live(page, "x").toBe("110");
    expect(await frameOf(page)).toBe(end + 1);
    await page.getByLabel("Replay after edits").uncheck();
    await selectInSource(page, "45");
    await page.keyboard.type("50");
    await live(page, "x").toBe("20");
  });

  it("slows down", async () => {
    const page = await visit();
    await page.getByLabel("Speed").selectOption("0.1");
    const [frames, seconds] = await page.evaluate(async () => {
      const refresh = () => new Promise<number>(requestAnimationFrame);
      const read = () => Number(document.getElementById("frame")?.textContent);
      const start = await refresh();
      const first = read();
      let now = start;
      while (read() < first + 3) now = await refresh();
      return [read() - first, (now - start) / 1000];
    });
    expect(frames).toBeLessThanOrEqual(seconds * 6 + 1);
  });

  it("saves a replay that the core plays, opens it again, and explains one that does not fit", async () => {
    const page = await visitHopper(visit);
    await page.keyboard.press("d");
    await live(page, "x").toBe("50");
    await click(page, "More");
    const { name, bytes } = await downloaded(page, "#save-replay");
    const replay = JSON.parse(String(bytes));
    const game = createGame((await loadGame(HOPPER)).definition, { replay });
    while (game.frame < replay.frames) game.step();
    expect([name, game.find("hopper")?.x]).toEqual(["hopper.replay.json", 50]);

    await click(page, "Restart");
    await live(page, "x").toBe("20");
    await openFiles(page, { [name]: bytes });
    await live(page, "x").toBe("50");
    await openFiles(page, { [name]: bytes.subarray(0, 30) });
    await textOf(page, "#notice").toContain("is not a replay, or is damaged");
    await openFiles(page, { "hopper.xml": HOPPER.replace(">30<", ">60<"), [name]: bytes });
    await click(page, "Play its keys anyway");
    await page.getByRole("treeitem", { name: "object hopper" }).click();
    await live(page, "x").toBe("80");
  });

  it("draws a world in depth from the same frame, and goes back to the canvas for a game", async () => {
    const page = await visitHopper(visit);
    expect(await page.getByLabel("3D").isVisible()).toBe(false);
    const gib = '<gib color="#ff0000" thickness="4"><input position="-1 0"/><output position="1 0"/></gib>';
    await openFiles(page, { "a.world": `<world><joint name="knob"><limits min="0" max="0"/>${gib}</joint></world>` });
    await page.getByLabel("3D").waitFor();
    await page.locator("#pause").click();
    const frame = await frameOf(page);
    await page.getByLabel("3D").check();
    await page.getByLabel("World, in depth").click();
    await textOf(page, "#subject").toBe("knob");
    expect(await frameOf(page)).toBe(frame);
    await openFiles(page, { "b.xml": HOPPER });
    await eventually(() => page.getByLabel("Canvas").isChecked()).toBe(true);
    expect(await page.getByLabel("World, in depth").count()).toBe(0);
  });

  it("swaps the canvas for a terminal and back, in mid-game", async () => {
    const page = await visitHopper(visit);
    await page.keyboard.press("d");
    await live(page, "x").toBe("50");
    await page.getByLabel("Terminal").check();
    await page.locator('.xterm-rows [style*="color:#ffffff"]').first().waitFor();
    expect(await page.locator("#screen > canvas").count()).toBe(0);
    await page.keyboard.press("d");
    await live(page, "x").toBe("80");
    await clickScene(page, 295, 120, 320);
    await textOf(page, "#subject").toBe("wall");
    await page.getByLabel("Canvas").check();
    await page.keyboard.press("d");
    await eventually(() => pixelAt(page, "#screen > canvas", 140 / 320, 0.5)).toBe("255,255,255,255");
  });
});
