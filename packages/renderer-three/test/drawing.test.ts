import { createCanvas } from "@napi-rs/canvas";
import { describeInBrowser } from "@tagcade/testing/browser";
import { expect, test } from "vitest";
import { arm, floats, load, square, wholes } from "./page.js";

const [RED, GREEN, WHITE] = [
  [1, 0, 0],
  [0, 1, 0],
  [1, 1, 1],
];
const onElbow = (surface) => ({ meshes: [{ surfaces: [surface] }], ofGibs: [{ gib: 1, mesh: 0, corner: [1, 0, 0] }] });
const show = (page, definition) => page.evaluate((definition) => show(definition), definition);
const pose = (page, joint, angles) => page.evaluate(([joint, angles]) => pose(joint, angles), [joint, angles]);
const patch = (page, channel) => page.evaluate((channel) => patch(channel), channel);
const countOf = (page, channel) => expect.poll(async () => (await patch(page, channel)).count, { timeout: 20_000 });

/** Red above, and green below. */
function flag() {
  const canvas = createCanvas(8, 8);
  Object.assign(canvas.getContext("2d"), { fillStyle: "#f00" }).fillRect(0, 0, 8, 4);
  Object.assign(canvas.getContext("2d"), { fillStyle: "#0f0" }).fillRect(0, 4, 8, 4);
  return canvas.toBuffer("image/png").toString("base64");
}

describeInBrowser("drawing in depth", (openPage) => {
  test("a mesh stands in for its gib's bones and follows its joint, which a click names and a drag does not", async () => {
    const page = await load(await openPage());
    await show(page, await arm(onElbow(square(2, RED))));
    const before = await patch(page, 0);
    expect((await patch(page, 1)).count).toBe(0);
    expect(before.x).toBeGreaterThan((await patch(page, 2)).x + 15);
    await pose(page, "shoulder", -90);
    const after = await patch(page, 0);
    expect(after.x).toBeLessThan(before.x - 20);
    expect(after.y).toBeLessThan(before.y - 20);

    await page.mouse.click(after.x, after.y);
    await page.mouse.click(2, 2);
    await page.mouse.wheel(0, 600);
    await countOf(page, 0).toBeLessThan(after.count * 0.7);
    await page.mouse.down();
    await page.mouse.move(62, 2);
    await page.mouse.up();
    // Half a turn shows its back, which is not drawn.
    await countOf(page, 0).toBe(0);
    expect(await page.evaluate(() => picks)).toEqual(["shoulder.elbow", undefined]);
  });

  test("a skin bends: what the elbow holds moves, and what the shoulder holds stays", async () => {
    const heldBy = (joint) => ({ joints: wholes(Array(16).fill(joint)), weights: floats(Array(16).fill(0.25)) });
    const shifted = (x) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, 0, 0, 1];
    const skin = { joints: [1, 2], inverses: [...shifted(0), ...shifted(-4)] };
    const meshes = [{ surfaces: [square(1, RED, heldBy(0)), square(7, GREEN, heldBy(1))] }];
    const page = await load(await openPage());
    await show(page, await arm({ meshes, ofParts: [{ part: 1, mesh: 0, skin }] }));
    const [red, green] = [await patch(page, 0), await patch(page, 1)];
    expect((await patch(page, 2)).count).toBe(0);
    await pose(page, "shoulder.elbow", -90);
    const [still, bent] = [await patch(page, 0), await patch(page, 1)];
    expect(Math.hypot(still.x - red.x, still.y - red.y)).toBeLessThan(1);
    expect(bent.y).toBeLessThan(green.y - 10);
    await page.mouse.click(bent.x, bent.y);
    expect(await page.evaluate(() => picks)).toEqual(["shoulder.elbow"]);
  });

  test("a swap in mid-run keeps the frame, and shows it at once", async () => {
    const page = await load(await openPage());
    const seen = await page.evaluate(
      (definition) => {
        const world = createWorld(definition);
        const session = play(world, { renderer: createCanvasRenderer(new OffscreenCanvas(80, 48)) });
        session.pause();
        world.send({ to: "shoulder", type: "pose", angles: -180, frames: 10 });
        for (let frame = 0; frame < 5; frame++) session.step();
        const hash = world.hash();
        session.use({ renderer });
        return { frame: world.frame, isSame: world.hash() === hash, upper: patch(2), fore: patch(1) };
      },
      await arm(),
    );
    expect(seen).toMatchObject({ frame: 5, isSame: true });
    expect(seen.fore.y).toBeLessThan(seen.upper.y - 10);
    expect(Math.abs(seen.fore.x - seen.upper.x)).toBeLessThan(3);
  });

  test("images appear by themselves, upright on a mesh and repeated inside a floor", async () => {
    const page = await load(await openPage());
    const surface = square(2, WHITE, { uvs: floats([0, 0, 0, 1, 1, 1, 1, 0]) }, { texture: { image: 0 } });
    await show(page, await arm({ ...onElbow(surface), images: [flag()] }));
    await countOf(page, 0).toBeGreaterThan(10);
    expect((await patch(page, 0)).y).toBeLessThan((await patch(page, 1)).y);
    const room = '<floor p1="-1000 -1000 -1000" p2="1000 1000 1000"/>';
    await show(page, await arm({ images: [flag()], ofFloors: [{ floor: 0, image: 0 }] }, room));
    for (const channel of [0, 1]) await countOf(page, channel).toBeGreaterThan(3000);
    expect((await patch(page, 2)).count).toBeGreaterThan(20);
  });

  test("a mirrored mesh keeps its front, a damaged one gives way to bones, and a band of sky hides nothing", async () => {
    const page = await load(await openPage());
    await page.evaluate(
      (definition) => {
        const scene = createWorld(definition).drawInDepth();
        renderer.renderInDepth({ ...scene, frames: scene.frames.map((value, at) => (at % 3 === 0 ? -value : value)) });
      },
      await arm(onElbow(square(2, RED))),
    );
    expect((await patch(page, 0)).count).toBeGreaterThan(20);
    const sky = '<floor p1="-99 -2" p2="99 -1" color="#808080"/>';
    for (const damage of [
      { positions: "AAAA" },
      { indices: wholes([0, 1, 9]) },
      { positions: floats(Array(12).fill(NaN)) },
    ]) {
      await show(
        page,
        await arm({ ...onElbow(square(2, RED, damage)), images: ["AAAA"], ofFloors: [{ floor: 0, image: 0 }] }, sky),
      );
      expect((await patch(page, 1)).count).toBeGreaterThan(20);
    }
  });

  test("it follows size and density, outlives its context, refuses a game, and leaves the canvas as it was", async () => {
    const page = await load(await openPage({ deviceScaleFactor: 2 }));
    await show(page, await arm());
    await page.evaluate(() => canvas.style.setProperty("width", "100px"));
    await expect.poll(() => page.evaluate(() => [canvas.width, canvas.height])).toEqual([200, 240]);
    await page.evaluate(async () => {
      const context = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
      const after = (type) => new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
      context.loseContext();
      await after("webglcontextlost");
      pose("shoulder.elbow", 20);
      context.restoreContext();
      await after("webglcontextrestored");
    });
    await countOf(page, 1).toBeGreaterThan(20);
    await expect(page.evaluate(() => renderer.render(world.draw()))).rejects.toThrow("no games");
    await page.evaluate(() => renderer.dispose());
    expect(await page.evaluate(() => canvas.outerHTML)).toBe('<canvas style="width: 100px; height: 120px;"></canvas>');
  });
});
