import { readFileSync, renameSync } from "node:fs";
import { describeInTerminal, KEY, runInTerminal } from "@tagcade/testing/terminal";
import { expect, test } from "vitest";
import { counterGame, ENTRY, failingSpin, folderWith, SPUN } from "./drive.js";

const play = (cwd, ...args) => runInTerminal([process.execPath, ENTRY, "play", ...args], { cwd });

describeInTerminal("play in a terminal", () => {
  test("a recorded run has the same hash in run and in play --replay", async () => {
    const { folder, json } = folderWith({ "a.xml": counterGame() });
    const live = play(folder, "a.xml", "--record", "r.json");
    await live.waitFor("700");
    live.type(`${KEY.right} `);
    await live.waitFor("701");
    live.type(KEY.interrupt);
    expect(await live.exited).toEqual({ code: 0, signal: null });
    expect(live.leftovers()).toEqual([]);

    const [{ frame, hash, objects }] = json("run", "a.xml", "--replay", "r.json");
    expect(objects[0].variables.count).toBe(701);
    expect(live.text()).toContain(`Recorded ${frame} frames to r.json, ending at hash ${hash}`);
    await play(folder, "a.xml", "--replay", "r.json").waitFor(hash);
  });

  test("the recording is saved when the terminal is closed, and the seed is random unless given", async () => {
    const { folder, path } = folderWith({ "a.xml": counterGame() });
    const seeds = await Promise.all(
      [[], [], ["--seed", "5"]].map(async (flags, index) => {
        const terminal = play(folder, "a.xml", "--record", `${index}.json`, ...flags);
        await terminal.waitFor("700");
        if (index === 0) terminal.hangUp();
        else terminal.signal("SIGTERM");
        await terminal.exited;
        return JSON.parse(readFileSync(path(`${index}.json`), "utf8")).seed;
      }),
    );
    expect(seeds[0]).not.toBe(seeds[1]);
    expect(seeds[2]).toBe(5);
  });

  test("--watch keeps the last good game under an error, and reloads a file that is replaced", async () => {
    const { folder, save, path } = folderWith({ "a.xml": counterGame() });
    const terminal = play(folder, "a.xml", "--watch");
    await terminal.waitFor("FIRST");
    save("a.xml", counterGame().replace("color.black", "color.blak"));
    await terminal.waitFor("color.blak");
    terminal.type(" ");
    await terminal.waitFor("701");
    save("draft", counterGame("SECOND"));
    renameSync(path("draft"), path("a.xml"));
    await terminal.waitFor(/SECOND.*700/);
    expect(terminal.text()).not.toContain("error");
  });

  test("--watch waits for a file that is broken from the start, and says why if it is never mended", async () => {
    const { folder, save } = folderWith({ "a.xml": counterGame().replace("color.black", "color.blak") });
    const [quitter, terminal] = [play(folder, "a.xml", "--watch"), play(folder, "a.xml", "--watch")];
    for (const each of [quitter, terminal]) await each.waitFor("color.blak");
    quitter.type(KEY.interrupt);
    expect([(await quitter.exited).code, quitter.text().match(/error/g)]).toEqual([1, ["error"]]);
    save("a.xml", counterGame());
    await terminal.waitFor("FIRST");
    terminal.type(KEY.interrupt);
    expect([(await terminal.exited).code, terminal.text().trim()]).toEqual([0, ""]);
  });

  test("--watch waits for a broken plug-in too, but not for a file that is not there", async () => {
    const { folder, save } = folderWith({ ...SPUN, "spin.mjs": "export default {" });
    expect((await play(folder, "b.world", "--watch").exited).code).toBe(1);
    const terminal = play(folder, "a.world", "--plugin", "spin.mjs", "--watch");
    await terminal.waitFor("SyntaxError");
    save("spin.mjs", failingSpin("rusty"));
    await terminal.waitFor("rusty");
  });

  test("--watch follows a world's includes and its plug-in", async () => {
    const { folder, save } = folderWith({ ...SPUN, "spin.mjs": failingSpin("jammed") });
    const terminal = play(folder, "a.world", "--plugin", "spin.mjs", "--watch");
    await terminal.waitFor("jammed");
    save("spin.mjs", "export default {");
    await terminal.waitFor("SyntaxError");
    save("spin.mjs", failingSpin("rusty"));
    await terminal.waitFor("rusty");
    save("arm.puppet", "<puppet><knee/></puppet>");
    await terminal.waitFor("<knee>");
  });

  test("a fault shows over the game, and with its source line afterwards", async () => {
    const terminal = play(folderWith({ "a.xml": counterGame() }).folder, "a.xml");
    await terminal.waitFor("700");
    terminal.type("f");
    await terminal.waitFor("a.xml:8:");
    terminal.type(KEY.interrupt);
    await terminal.exited;
    expect(terminal.text()).toMatch(/a\.xml:8:.* 8 \| /s);
  });
});
