import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import { bundle } from "@tagcade/testing/bundle";
import { describeInTerminal, KEY, runInTerminal } from "@tagcade/testing/terminal";
import { afterAll, beforeAll, expect, it } from "vitest";

// Shows its key events as text. T throws, X exits, and M moves a thin bullet.
const PROGRAM = `
  import { openTerminal } from "@tagcade/renderer-terminal/node";
  import { rectangleAt, sceneOf, textAt } from "@tagcade/testing/scene";
  if (process.env.WINDOWS) {
    Object.defineProperty(process, "platform", { value: "win32" });
    process.kill = () => { throw new Error("kill ENOSYS"); };
  }
  const terminal = openTerminal(process.env.SAVE ? { onQuit: () => console.log("saved") } : {});
  let events = process.env.TEXT ?? "ready";
  const draw = () => terminal.renderer.render(
    sceneOf([rectangleAt([events.includes("+m") ? 200 : 100, 400, 1, 2], "#ff0000"), textAt(events, 0, 0, 8)]),
  );
  terminal.input.listen(({ type, key }) => {
    if (type === "press" && key === "t") throw new Error("a bug in the game");
    if (type === "press" && key === "x") process.exit(3);
    events += (type === "press" ? " +" : " -") + key;
    draw();
  });
  draw();`;

const folder = mkdtempSync(join(tmpdir(), "tagcade-terminal-"));
const program = join(folder, "program.cjs");
beforeAll(async () => writeFileSync(program, await bundle(PROGRAM, { platform: "node" })));
afterAll(() => rmSync(folder, { recursive: true }));

async function start(options = {}) {
  const terminal = runInTerminal([process.execPath, program], options);
  await terminal.waitFor("ready");
  if (options.kitty) await terminal.waitFor(() => terminal.leftovers().includes("kitty keyboard"));
  return terminal;
}

async function startFromBash(ending) {
  const shell = runInTerminal(["env", "PS1=shell>", "bash", "--norc", "+o", "history", "-ib"], { rows: 50 });
  await shell.waitFor("shell>");
  shell.type(`"${process.execPath}" "${program}" ${ending}\n`);
  return shell;
}

describeInTerminal("on a real pseudo-terminal", () => {
  it("makes two presses of two taps, and releases the key by itself", async () => {
    const terminal = await start();
    terminal.type(KEY.up + KEY.up);
    await terminal.waitFor("ready +up -up +up -up");
    expect(terminal.leftovers()).toEqual(expect.arrayContaining(["raw mode", "alternate screen", "hidden cursor"]));
  });

  it("takes releases from the kitty protocol, and quits on its Ctrl+C", async () => {
    const terminal = await start({ kitty: true });
    terminal.type(`${KEY.left}${KEY.right}\x1b[1;1:3C`);
    await terminal.waitFor("ready +left +right -right");
    terminal.type("\x1b[99;133u");
    expect(await terminal.exited).toEqual({ code: null, signal: "SIGINT" });
    expect(terminal.leftovers()).toEqual([]);
  });

  it("guesses releases where the kitty protocol is known but sends none", async () => {
    const terminal = await start({ kitty: 1 });
    terminal.type(KEY.left);
    await terminal.waitFor("ready +left -left");
  });

  it.each(["SIGINT", "SIGTERM", "SIGHUP"])("restores the terminal on %s, and dies of it", async (signal) => {
    const terminal = await start({ kitty: true });
    terminal.signal(signal);
    expect(await terminal.exited).toEqual({ code: null, signal });
    expect(terminal.leftovers()).toEqual([]);
  });

  it("restores the terminal on exit", async () => {
    const terminal = await start();
    terminal.type("x");
    expect((await terminal.exited).code).toBe(3);
    expect(terminal.leftovers()).toEqual([]);
  });

  it("restores the terminal before an uncaught error is printed", async () => {
    const terminal = await start({ rows: 50 });
    terminal.type("t");
    expect((await terminal.exited).code).toBe(1);
    expect(terminal.leftovers()).toEqual([]);
    expect(terminal.text()).toContain("Error: a bug in the game");
  });

  it("leaves Ctrl+C to onQuit, on the restored screen", async () => {
    const terminal = await start({ env: { SAVE: "1" } });
    terminal.type(KEY.interrupt);
    expect((await terminal.exited).code).toBe(0);
    expect([terminal.text().trim(), terminal.leftovers()]).toEqual(["saved", []]);
  });

  it("ends when its terminal is closed", async () => {
    const terminal = await start();
    terminal.hangUp();
    expect(await terminal.exited).toEqual({ code: null, signal: "SIGHUP" });
  });

  it("gives the shell its terminal on Ctrl+Z, even under a parent, and plays on after fg", async () => {
    const shell = runInTerminal(["env", "PS1=shell>", "sh", "-i"], { kitty: true });
    await shell.waitFor("shell>");
    shell.type(`sh -c '"${process.execPath}" "${program}"; true'\n`);
    for (const round of [1, 2]) {
      await shell.waitFor(() => shell.text().includes("ready") && shell.leftovers().includes("kitty keyboard"));
      shell.type("\x1b[122;5u");
      await shell.waitFor(() => shell.text().match(/Stopped/g)?.length === round);
      expect(shell.leftovers().filter((mode) => mode !== "raw mode")).toEqual([]);
      shell.type("fg\n");
    }
    await shell.waitFor("ready");
    shell.type(KEY.up);
    await shell.waitFor("+up");
  });

  it("exits on SIGHUP where that cannot be raised again", async () => {
    const terminal = await start({ env: { WINDOWS: "1" } });
    terminal.signal("SIGHUP");
    expect(await terminal.exited).toEqual({ code: 129, signal: null });
    expect(terminal.leftovers()).toEqual([]);
  });

  it.each([
    ["kill", "^Z", "kill"],
    ["bg and kill", "^Z bg", "kill"],
    ["bg and fg", "^Z bg bg", "fg"],
    ["a start in the background and kill", "&", "kill"],
    ["a start in the background and fg", "&", "fg"],
  ])("leaves the shell its screen through %s", async (_, steps, last) => {
    const shell = await startFromBash(steps === "&" ? "&" : "");
    for (const [index, step] of steps.split(" ").entries()) {
      if (step === "^Z") await shell.waitFor("ready");
      if (step !== "&") shell.type(step === "bg" ? "bg\n" : "\x1a");
      await shell.waitFor(() => shell.text().match(/Stopped/g)?.length === index + 1);
    }
    shell.type(`${last} %1\n`);
    if (last === "fg") {
      await shell.waitFor("ready");
      shell.type(KEY.up);
      await shell.waitFor("+up");
    } else {
      await shell.waitFor("Terminated");
      expect(shell.leftovers().filter((mode) => mode !== "raw mode")).toEqual([]);
    }
    expect(shell.output().split("\x1b[?1049h").length - 1).toBe(Number(steps !== "&") + Number(last === "fg"));
  });

  it.runIf(process.platform === "linux")("leaves SIGTERM to the system while it waits in the background", async () => {
    const shell = await startFromBash("&");
    await shell.waitFor("Stopped");
    const status = readFileSync(`/proc/${shell.text().match(/\[1\] (\d+)/)[1]}/status`, "utf8");
    const caught = BigInt(`0x${status.match(/SigCgt:\s*(\w+)/)[1]}`);
    expect((caught >> BigInt(constants.signals.SIGTERM - 1)) & 1n).toBe(0n);
  });

  it("shows a thin bullet, and moves it in a few bytes of synchronized output", async () => {
    const terminal = await start();
    await terminal.waitFor(() => terminal.pixel(10, 40) === "#ff0000");
    terminal.type("m");
    await terminal.waitFor(() => terminal.pixel(20, 40) === "#ff0000" && terminal.output().endsWith("\x1b[?2026l"));
    expect(terminal.output().split("\x1b[?2026h")[2].length).toBeLessThan(150);
    expect(terminal.pixel(10, 40)).toBe("#000000");
  });

  it.each([
    [{ COLORTERM: undefined, TERM: "xterm-256color" }, 196],
    [{ COLORTERM: undefined, TERM: "xterm" }, 9],
    [{ COLORTERM: undefined, TERM: "alacritty" }, 196],
    [{ COLORTERM: undefined, TERM: "foot" }, 196],
    [{ COLORTERM: undefined, TERM: "wezterm", CI: "true" }, 196],
  ])("finds the colours of %j", async (env, red) => {
    const terminal = await start({ env });
    await terminal.waitFor(() => terminal.pixel(10, 40) === red);
    expect(terminal.output()).not.toContain("8;2;");
  });

  it.each([{ NO_COLOR: "1" }, { FORCE_COLOR: "0" }])("draws in shades under %j", async (env) => {
    const terminal = await start({ env });
    await terminal.waitFor("▒");
    expect(terminal.output()).not.toMatch(/\[[\d;]+m/);
  });

  it("draws again after a resize, with no new frame", async () => {
    const terminal = await start();
    terminal.resize(160, 48);
    await terminal.waitFor(() => terminal.pixel(20, 80) === "#ff0000");
    expect(terminal.pixel(10, 40)).toBe("#000000");
  });

  it("shows control characters in a game's text as marks", async () => {
    const terminal = await start({ env: { TEXT: "\x1b]0;title\x07\x9b2J\nready" } });
    expect(terminal.lines()[0]).toBe("␛]0;title␇\ufffd2J␊ready");
  });
});

it("refuses a pipe with a clear message and no escape codes", () => {
  const { stdout, stderr } = spawnSync(process.execPath, [program], { encoding: "utf8" });
  expect(stdout).toBe("");
  expect(stderr).toContain("NotATerminalError: playing needs a terminal, but the output is a pipe or a file");
});
