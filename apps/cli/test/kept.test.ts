import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { describeInBrowser } from "@tagcade/testing/browser";
import { describeInTerminal, KEY, runInTerminal } from "@tagcade/testing/terminal";
import { expect, test } from "vitest";
import { ENTRY, folderWith } from "./drive.js";

const keeper = (name = "Best") => `<tagcade>
  <window name="${name}" width="320" height="240"/>
  <kept best="700"/>
  <state name="on">
    <object name="label" position="20, 100"><text content="BEST {best}" size="20"/></object>
    <input button="z"><inc best="5"/><reset/></input>
  </state>
</tagcade>`;

const PRESS = ["run", "a.xml", "--frames", 2, "--keys", "1:z"];
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

test("run --kept reads a file and writes it back, with the names that the game lacks", () => {
  const { json, path } = folderWith({ "a.xml": keeper(), "k.json": '{"best":10,"other":"x"}' });
  expect(json(...PRESS, "--kept", "k.json")[0].variables).toEqual({ best: 15 });
  expect(readJson(path("k.json"))).toEqual({ best: 15, other: "x" });
  json(...PRESS, "--kept", "new.json");
  expect(readJson(path("new.json"))).toEqual({ best: 705 });
});

test.for([
  ["a.xml", "not a JSON object"],
  ["nowhere/k.json", "cannot write"],
])("run --kept %s gives one warning, and plays on", ([file, reason]) => {
  const { tagcade, path } = folderWith({ "a.xml": keeper() });
  const { status, stderr } = tagcade(...PRESS, "--kept", file);
  expect([status, stderr.match(/kept-store/g)?.length, readFileSync(path("a.xml"), "utf8")]).toEqual([0, 1, keeper()]);
  expect(stderr).toContain(reason);
});

describeInTerminal("play", () => {
  test("keeps values in the state folder under a safe name, and a replay stores none", async () => {
    const { folder, path } = folderWith({ "a.xml": keeper("../My: game") });
    mkdirSync(path("state"));
    async function play(state, from, ...flags) {
      const command = ["env", `XDG_STATE_HOME=${path(state)}`, process.execPath, ENTRY, "play", "a.xml", ...flags];
      const terminal = runInTerminal(command, { cwd: folder });
      await terminal.waitFor(`${from}`);
      terminal.type("z");
      await terminal.waitFor(`${from + 5}`);
      terminal.type(KEY.interrupt);
      await terminal.exited;
    }
    await play("state", 700);
    await play("state", 705, "--record", "r.json");
    const [file] = readdirSync(path("state/tagcade"));
    expect(file).toMatch(/^My game\+\w{8}\.json$/);
    expect([readJson(path(`state/tagcade/${file}`)), readJson(path("r.json")).kept]).toEqual([
      { best: 710 },
      { best: 705 },
    ]);

    const replay = runInTerminal(
      ["env", `XDG_STATE_HOME=${path("other")}`, process.execPath, ENTRY, "play", "a.xml", "--replay", "r.json"],
      { cwd: folder },
    );
    await replay.waitFor("Replay over");
    replay.type(KEY.interrupt);
    await replay.exited;
    expect(existsSync(path("other"))).toBe(false);
  });
});

describeInBrowser("an exported page", (openPage) => {
  test("keeps values in local storage, and warns once of a store that is full", async () => {
    const { tagcade, path } = folderWith({ "a.xml": keeper() });
    tagcade("export", "a.xml", "-o", "a.html");
    const page = await openPage();
    const warnings = [];
    page.on("console", (message) => message.type() === "warning" && warnings.push(message.text()));
    async function press(best) {
      await page.waitForFunction(() => window.game);
      await page.keyboard.press("z");
      await page.waitForFunction((wanted) => game.kept.best === wanted, best);
    }
    await page.goto(pathToFileURL(path("a.html")).href);
    await press(705);
    await page.reload();
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new Error("It is full.");
      };
    });
    await press(710);
    await press(715);
    await page.goto("about:blank");
    expect(warnings).toEqual([expect.stringMatching(/It is full.*kept-store/)]);
  });
});
