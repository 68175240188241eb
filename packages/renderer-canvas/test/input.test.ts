import { KEYS } from "@tagcade/model";
import { describeInBrowser } from "@tagcade/testing/browser";
import { expect, it } from "vitest";
import { load } from "./page.js";

describeInBrowser("input in a browser", (openPage) => {
  async function start(bound) {
    const page = await load(await openPage(), '<canvas></canvas><input><div style="height: 9000px"></div>');
    await page.evaluate((keys) => {
      Object.assign(window, { events: [], cancelled: [], pads: [], input: createCanvasInput(canvas) });
      input.bind(keys);
      input.listen(({ type, key }) => events.push((type === "press" ? "+" : "-") + key));
      addEventListener("keydown", (event) => event.defaultPrevented && cancelled.push(event.code));
      navigator.getGamepads = () => pads;
    }, bound);
    const taken = () => page.evaluate(() => events.splice(0).join(" "));
    /** Sets the state of each gamepad, and gives the events that came of it. */
    async function pads(...states) {
      await page.evaluate((all) => {
        window.pads = all.map((state, index) => {
          if (!state) return null;
          const { down = [], axes = [0, 0], mapping = "standard" } = state;
          const buttons = Array.from({ length: 17 }, (_, button) => ({ pressed: down.includes(button) }));
          return { index, axes, buttons, mapping };
        });
        if (!window.isConnected) dispatchEvent(new Event("gamepadconnected"));
        window.isConnected = all.length > 0;
        return refreshes();
      }, states);
      return taken();
    }
    return { page, keyboard: page.keyboard, taken, pads };
  }

  it("sends one press and one release, however often a key repeats", async () => {
    const { keyboard, taken } = await start(["left"]);
    for (const action of ["down", "down", "down", "up"]) await keyboard[action]("ArrowLeft");
    expect(await taken()).toBe("+left -left");
  });

  it("goes by a key's place, so WASD works on AZERTY", async () => {
    const { page, taken } = await start(["w"]);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyW", key: "z" });
    expect(await taken()).toBe("+w");
  });

  it("has a code for every key of the format", async () => {
    const { page, taken } = await start([]);
    const numbered = (prefix, first, last) => Array.from({ length: last - first + 1 }, (_, n) => prefix + (first + n));
    const codes = [
      [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `Key${letter}`),
      [numbered("Digit", 0, 9), numbered("Numpad", 0, 9), numbered("F", 1, 15)],
      "ArrowLeft ArrowRight ArrowUp ArrowDown Space Enter Escape Backspace Tab Home End PageUp PageDown".split(" "),
      "Insert Delete Pause ContextMenu NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide".split(" "),
      ["Shift", "Control", "Alt", "Meta"].map((modifier) => [`${modifier}Left`, `${modifier}Right`]),
      "BracketLeft BracketRight Semicolon Comma Period Quote Slash Backslash Backquote Equal Minus".split(" "),
    ].flat(2);
    await page.evaluate(
      (all) => all.map((code) => canvas.dispatchEvent(new KeyboardEvent("keydown", { code }))),
      codes,
    );
    expect((await taken()).split(" ")).toEqual(KEYS.filter((key) => !key.endsWith("click")).map((key) => `+${key}`));
  });

  it.each([
    ["the focus moves", (page) => page.focus("input")],
    ["the window is left", (page) => page.evaluate(() => dispatchEvent(new Event("blur")))],
    ["the page is hidden", (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")))],
    ["Meta comes up", (page) => page.keyboard.press("Meta")],
    ["it is disposed of", (page) => page.evaluate(() => input.dispose())],
  ])("releases every key when %s", async (_, leave) => {
    const { page, keyboard, taken } = await start(["a", "up"]);
    await keyboard.down("a");
    await keyboard.down("ArrowUp");
    await leave(page);
    expect(await taken()).toBe("+a +up -a -up");
  });

  it("cancels only bound keys, and leaves shortcuts to the browser", async () => {
    const { page, keyboard } = await start(["space", "down", "a"]);
    for (const key of ["Space", "ArrowDown", "Control+a", "PageDown"]) await keyboard.press(key);
    expect(await page.evaluate(() => cancelled)).toEqual(["Space", "ArrowDown"]);
    await page.waitForFunction(() => scrollY > 0);
  });

  it("leaves typing elsewhere alone, until the game is clicked", async () => {
    const { page, keyboard, taken } = await start(["space", "a"]);
    await page.focus("input");
    await keyboard.type("a a");
    expect([await page.inputValue("input"), await taken()]).toEqual(["a a", ""]);
    await page.click("canvas");
    await keyboard.press("a");
    expect(await taken()).toBe("+click -click +a -a");
  });

  it("maps a gamepad onto the keys that are bound", async () => {
    const { pads } = await start(["a", "d", "z", "space", "p"]);
    expect(await pads({ down: [0, 1, 12, 14] })).toBe("+space +z +a");
    expect(await pads({ down: [9] })).toBe("+p -space -z -a");
    expect(await pads()).toBe("-p");
  });

  it("gives a second gamepad the other player's keys", async () => {
    const { pads } = await start(["w", "s", "up", "down"]);
    expect(await pads({ down: [12] }, { down: [13] })).toBe("+up +s");
  });

  it("keeps each gamepad its player when another is unplugged, and gives a new one the free place", async () => {
    const { pads } = await start(["w", "s", "up", "down"]);
    await pads({}, {});
    expect(await pads(null, { down: [12] })).toBe("+w");
    expect(await pads(null, { down: [12] }, { down: [13] })).toBe("+down");
  });

  it("takes from a device with no standard mapping only its first buttons and a centred stick", async () => {
    const { pads } = await start(["left", "right", "up", "down", "space"]);
    const device = (axes, ...down) => ({ mapping: "", axes, down });
    expect(await pads(device([0, 1], 13))).toBe("");
    expect([await pads(device([0, 0])), await pads(device([0, 1]))]).toEqual(["", ""]);
    expect(await pads(device([-1, 1], 0))).toBe("+space +left");
  });

  it("does not count an unmapped device as a player until it is used", async () => {
    const { pads } = await start(["w", "up"]);
    expect(await pads({ mapping: "" }, { down: [12] })).toBe("+up");
  });

  it.each(["top: -500px", "top: 5000px", "left: -500px", "left: 5000px"])("takes no focus at %s", async (place) => {
    const page = await load(await openPage(), `<canvas style="position: fixed; ${place}"></canvas>`);
    expect(await page.evaluate(() => createCanvasInput(canvas) && document.activeElement.tagName)).toBe("BODY");
  });

  it("lets go, and leaves the keys to the page, while it is scrolled out of view", async () => {
    const { page, keyboard, taken, pads } = await start(["a", "b", "space"]);
    const scroll = (y) => page.evaluate((top) => [scrollTo(0, top), refreshes(3)][1], y);
    await keyboard.down("a");
    await scroll(2000);
    await page.waitForFunction(() => events.length > 1);
    await keyboard.press("b");
    expect([await pads({ down: [0] }), await page.evaluate(() => cancelled)]).toEqual(["+a -a", ["KeyA"]]);
    await scroll(0);
    await page.waitForFunction(() => events.length > 0);
    await keyboard.press("b");
    expect(await taken()).toBe("+space +b -b");
  });

  it("does not chatter on a stick that wavers", async () => {
    const { pads } = await start(["left", "right"]);
    const events = [];
    for (const x of [0.3, 0.6, 0.45, 0.55, 0.1]) events.push(await pads({ axes: [x, 0] }));
    expect(events).toEqual(["", "+right", "", "", "-right"]);
  });

  it("does not press a held button again when the state changes, but takes up a held direction", async () => {
    const { page, pads } = await start(["enter"]);
    expect(await pads({ down: [9, 15] })).toBe("+enter");
    await page.evaluate(() => input.bind(["p", "right"]));
    expect(await pads({ down: [9, 15] })).toBe("+right");
  });

  it("keeps a key down while either the keyboard or a gamepad holds it", async () => {
    const { keyboard, pads } = await start(["space"]);
    await keyboard.down("Space");
    expect(await pads({ down: [0] })).toBe("+space");
    await keyboard.up("Space");
    expect([await pads({ down: [0] }), await pads({})]).toEqual(["", "-space"]);
  });
});
