import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { describeInBrowser } from "@tagcade/testing/browser";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { counterGame, crowdedGame, ENTRY, failingSpin, folderWith, MESHED, SPIN, SPUN } from "./drive.js";

const until = (check) => vi.waitFor(check, { timeout: 30_000 });

async function serve(cwd, file, ...args) {
  const env = { ...process.env, XDG_STATE_HOME: cwd };
  const renderer = args.includes("--renderer") ? [] : ["--renderer", "canvas"];
  const child = spawn(process.execPath, [ENTRY, "play", file, ...renderer, ...args], { cwd, env });
  onTestFinished(() => void child.kill("SIGKILL"));
  const closed = once(child, "close");
  let printed = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (printed += chunk));
  const address = await until(() => /http:\/\/127\.0\.0\.1:\d+\//.exec(printed)[0]);
  const interrupt = async (signal = "SIGINT") => child.kill(signal) && (await closed)[0];
  return { address, printed: () => printed, interrupt };
}

function ask(address, options, body = undefined) {
  return new Promise((resolve, reject) => {
    request(address, options, (response) => resolve(response.resume()))
      .on("error", reject)
      .end(body);
  });
}

const background = (page) =>
  page.evaluate(() => [...document.querySelector("canvas").getContext("2d").getImageData(9, 9, 1, 1).data].join());

test("the server gives meshes and three.js only to a page that draws in depth", async () => {
  const { folder } = folderWith(MESHED);
  for (const [renderer, status] of [
    ["canvas", 404],
    ["three", 200],
  ]) {
    const { address } = await serve(folder, "a.world", "--renderer", renderer);
    const { definition } = await until(async () => (await fetch(`${address}game.json`)).json());
    expect("models" in definition).toBe(renderer === "three");
    expect((await ask(`${address}depth.js`, {})).statusCode).toBe(status);
  }
});

test("the server gives only its page and its game, and only under its own name", async () => {
  const { folder, path, tagcade } = folderWith({ "a.xml": counterGame() });
  const { address, interrupt } = await serve(folder, "a.xml", "--record", "r.json");
  const status = async (options, body = undefined) => (await ask(address, options, body)).statusCode;
  expect((await ask(address, {})).headers["content-security-policy"]).toContain("default-src 'none'");
  expect(await status({ path: "/game.json" })).toBe(200);
  expect(await status({ path: "/game.json", headers: { host: "other.example" } })).toBe(403);
  for (const other of ["/a.xml", "/../a.xml", "/tagcade.xsd", "/plugins/0.mjs"])
    expect(await status({ path: other })).toBe(404);
  const post = (origin) => status({ method: "POST", path: "/recording", headers: { origin } }, "{}");
  expect(await post("http://other.example")).toBe(403);
  expect(await post(new URL(address).origin)).toBe(400);
  const second = tagcade("play", "a.xml", "--renderer", "canvas", "--port", new URL(address).port);
  expect(second).toMatchObject({ status: 1, stderr: expect.stringContaining("already in use") });
  expect(await interrupt()).toBe(0);
  expect(existsSync(path("r.json"))).toBe(false);
});

test("its events go to its own page as a WebSocket, and to a plain request as a stream", async () => {
  const { address } = await serve(folderWith({ "a.xml": counterGame() }).folder, "a.xml");
  const { origin } = new URL(address);
  const listen = (options) => once(new WebSocket(`${address}events`, options), "message");
  expect(JSON.parse((await listen({ origin }))[0]).type).toBe("hello");
  await expect(listen({ origin: "http://other.example" })).rejects.toThrow();
  await expect(listen({ origin: "http://other.example", headers: { host: "other.example" } })).rejects.toThrow();
  const stream = (await fetch(`${address}events`)).body.getReader();
  expect(Buffer.from((await stream.read()).value).toString()).toContain('data: {"type":"game","version":1}\n\n');
  await stream.cancel();
});

describeInBrowser("play in a browser", (openPage) => {
  test("--renderer three draws a world in depth, where a click names a joint", async () => {
    const { address } = await serve(folderWith(MESHED).folder, "a.world", "--renderer", "three");
    const page = await openPage({ viewport: { width: 320, height: 280 } });
    await page.goto(address);
    await page.getByText("Drag to turn").waitFor();
    await page.locator("canvas").click();
    expect(await page.locator("#caption").textContent()).toBe("sail");
  });

  async function visit(address) {
    const page = await openPage();
    await page.goto(address);
    await page.waitForSelector("kbd");
    return page;
  }

  test("a recorded run has the same hash in run and in play --replay, and a fault shows in both places", async () => {
    const { folder, json } = folderWith({ "a.xml": counterGame().replace('"Test"', '"&lt;b>Hi"') });
    const server = await serve(folder, "a.xml", "--record", "r.json");
    const page = await visit(server.address);
    expect(await page.textContent("h1")).toBe("<b>Hi");
    for (const key of ["Space", "f"]) await page.keyboard.press(key);
    await page.waitForSelector("#notice:has-text('1 / hero.zero')");
    expect(await server.interrupt()).toBe(0);
    await page.waitForSelector("#notice:has-text('stopped')");

    const [{ hash, objects }] = json("run", "a.xml", "--replay", "r.json");
    expect(objects[0].variables.count).toBe(701);
    expect(server.printed()).toMatch(new RegExp(`a\\.xml:8:.*ending at hash ${hash}`, "s"));
    const again = await openPage();
    await again.addInitScript(() => {
      window.shown = "";
      new MutationObserver(() => (window.shown += document.querySelector("#notice")?.textContent)).observe(document, {
        subtree: true,
        childList: true,
      });
    });
    await again.goto((await serve(folder, "a.xml", "--replay", "r.json")).address);
    await until(async () => expect(await again.evaluate(() => window.shown)).toContain(hash));
  });

  test("--watch keeps the last good game under an error, and then reloads", async () => {
    const { folder, save } = folderWith({ "a.xml": counterGame() });
    const page = await visit((await serve(folder, "a.xml", "--watch")).address);
    save("a.xml", counterGame().replace("color.black", "color.blak"));
    await page.waitForSelector("#notice:has-text('color.blak')");
    expect(await background(page)).toBe("0,0,0,255");
    save("a.xml", counterGame().replace("color.black", "color.blue"));
    await until(async () => expect(await background(page)).toBe("0,0,255,255"));
    expect(await page.textContent("#notice")).toBe("");
  });

  test("--watch shows why a file is broken from the start, and plays it once it is saved", async () => {
    const { folder, save } = folderWith({ "a.xml": counterGame().replace("color.black", "color.blak") });
    const page = await openPage();
    await page.goto((await serve(folder, "a.xml", "--watch")).address);
    await page.waitForSelector("#notice:has-text('color.blak')");
    save("a.xml", counterGame().replace("color.black", "color.blue"));
    await until(async () => expect(await background(page)).toBe("0,0,255,255"));
  });

  test.each(["SIGINT", "SIGKILL"])("after %s, the page takes the game of the next server", async (signal) => {
    const { folder } = folderWith({ "a.xml": counterGame(), "b.xml": counterGame().replace('"Test"', '"Next"') });
    const first = await serve(folder, "a.xml");
    const page = await visit(first.address);
    await first.interrupt(signal);
    await page.waitForSelector(`text=${signal === "SIGINT" ? "has stopped" : "is not running"}`);
    await serve(folder, "b.xml", "--port", new URL(first.address).port);
    await page.waitForSelector("h1:has-text('Next')");
    expect(await page.textContent("#notice")).toBe("");
  });

  test("seven tabs all load, and all follow a save", async () => {
    const { folder, save } = folderWith({ "a.xml": counterGame() });
    const { address } = await serve(folder, "a.xml", "--watch");
    const tabs = [await visit(address)];
    while (tabs.length < 7) {
      const [tab] = await Promise.all([
        tabs[0].waitForEvent("popup"),
        tabs[0].evaluate(() => void open(location.href)),
      ]);
      await tab.waitForSelector("kbd");
      tabs.push(tab);
    }
    save("a.xml", counterGame().replace('"Test"', '"Next"'));
    for (const tab of tabs) await tab.waitForSelector("h1:has-text('Next')");
  });

  test("a world's plug-in runs in the page, and --watch takes its mended file", async () => {
    const { folder, save } = folderWith({ ...SPUN, "spin.mjs": failingSpin("jammed") });
    const server = await serve(folder, "a.world", "--plugin", "spin.mjs", "--watch");
    const page = await openPage();
    await page.goto(server.address);
    await page.waitForSelector("#notice:has-text('jammed')");
    expect(await page.textContent("h1")).toBe("Room");
    save("spin.mjs", SPIN);
    const picture = () => page.evaluate(() => document.querySelector("canvas").toDataURL());
    const before = await picture();
    await until(async () => expect((await picture()) === before).toBe(false));
    expect([await background(page), await page.textContent("#notice")]).toEqual(["0,0,255,255", ""]);
    expect(await server.interrupt()).toBe(0);
  });

  test.each([
    ["a frame has passed a limit", "a.xml", SPIN, "frame-limit"],
    ["a plug-in has thrown", "a.world", failingSpin("jammed"), "jammed"],
    ["the page cannot import a plug-in", "a.world", `import "./other.mjs";${SPIN}`, "cannot load the plug-in spin.mjs"],
  ])("once %s, Ctrl+C exits with 1", async (_, file, code, words) => {
    const { folder } = folderWith({ ...SPUN, "a.xml": crowdedGame(), "spin.mjs": code, "other.mjs": "" });
    const server = await serve(folder, file, "--plugin", "spin.mjs");
    const page = await openPage();
    await page.goto(server.address);
    await page.waitForSelector(`#notice:has-text('${words}')`);
    expect(await server.interrupt()).toBe(1);
    expect(server.printed()).toContain(words);
  });
});

describeInBrowser("a served game's kept values", (openPage) => {
  test("go to the state folder, and so last to a run on another port", async () => {
    const { folder, path } = folderWith({
      "a.xml": `<tagcade><window name="Best" width="99" height="99"/><kept best="0"/>
        <state name="on"><input button="z"><inc best="5"/></input></state></tagcade>`,
    });
    for (const best of [5, 10]) {
      const { address, interrupt } = await serve(folder, "a.xml");
      const page = await openPage();
      await page.goto(address);
      await page.locator("kbd").waitFor();
      await page.keyboard.press("z");
      await until(() => expect(JSON.parse(readFileSync(path("tagcade/Best.json"), "utf8"))).toEqual({ best }));
      await interrupt();
    }
  });
});
