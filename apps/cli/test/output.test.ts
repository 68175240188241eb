import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { gameXml, objectXml, stateXml } from "@tagcade/testing/xml";
import { describe, expect, test } from "vitest";
import { counterGame, crowdedGame, ENTRY, folderWith } from "./drive.js";

const mover = gameXml([objectXml("a", { velocity: [0.01, 0] })], { states: [stateXml("far", { shows: ["a"] })] });

describe("with nobody left to read", () => {
  async function unread(cwd, ...args) {
    const child = spawn(process.execPath, [ENTRY, ...args], { cwd });
    child.stdout.destroy();
    child.stderr.destroy();
    return (await once(child, "exit"))[0];
  }

  test("run still draws its last frame", async () => {
    const { folder, path, tagcade } = folderWith({ "a.xml": mover });
    const run = ["run", "a.xml", "--frames", "9000", "--png"];
    expect(await unread(folder, ...run, "piped.png", "--every", "1")).toBe(0);
    tagcade(...run, "plain.png");
    expect(readFileSync(path("piped.png")).equals(readFileSync(path("plain.png")))).toBe(true);
  });

  test.each([
    ["explore a.xml --reach far --steps 50", 1],
    ["explore a.xml --reach far --steps 50 --json", 1],
    ["run crowd.xml --frames 5", 1],
    ["check a.xml bad.xml", 1],
    ["check a.xml frogger", 0],
    ["tree frogger", 0],
    ["run", 2],
  ])("%s exits with %i", async (line, status) => {
    const { folder } = folderWith({ "a.xml": mover, "crowd.xml": crowdedGame(), "bad.xml": "<game" });
    expect(await unread(folder, ...line.split(" "))).toBe(status);
  });
});

test.each(["explore --steps 50", "check", "expand", "tree"])("%s --json escapes control characters", (line) => {
  const name = "a\u009b2J\u202e\u007f.xml";
  const idle = gameXml([objectXml("a", { rules: '<collision edge="left"><stop/></collision>' })]);
  const { stdout } = folderWith({ [name]: line === "check" ? "<game" : idle }).tagcade(
    ...line.split(" "),
    name,
    "--json",
  );
  expect(stdout).toMatch(/^[ -~]+\n$/);
  expect(JSON.stringify(JSON.parse(stdout))).toContain(name);
});

test("a caret stands under its fault after graphemes of any width", () => {
  const { stderr } = folderWith({ "a.xml": "<game><!--किताब👨‍👩‍👧--><wrong/></game>" }).tagcade("check", "a.xml");
  expect(stderr).toContain(`    | ${" ".repeat("<game><!---->".length + 5 + 2)}^\n`);
});

describe("an output file", () => {
  const EXPORT = [ENTRY, "export", "a.xml", "-o", "a.html"];

  test.each([0o600, 0o775])("keeps its mode of %i, and a link to it stays one", (mode) => {
    const { path, tagcade } = folderWith({ "a.xml": counterGame(), "a.html": "old" });
    chmodSync(path("a.html"), mode);
    symlinkSync("a.html", path("link.html"));
    tagcade("export", "a.xml", "-o", "link.html");
    expect(readFileSync(path("a.html"), "utf8")).toContain("</html>");
    expect([statSync(path("a.html")).mode & 0o777, lstatSync(path("link.html")).isSymbolicLink()]).toEqual([
      mode,
      true,
    ]);
  });

  test.each(["SIGTERM", "SIGINT", "SIGHUP"])("is left as it was, with no draft, by %s in mid-write", (signal) => {
    // A disk that never finishes.
    const stall = `require("node:fs").fsync = () => { process.kill(process.pid, "${signal}"); setTimeout(() => {}, 20000); };`;
    const { folder, path } = folderWith({ "a.xml": counterGame(), "a.html": "old", "stall.cjs": stall });
    expect(spawnSync(process.execPath, ["-r", "./stall.cjs", ...EXPORT], { cwd: folder }).signal).toBe(signal);
    expect(readdirSync(folder)).toEqual(["a.html", "a.xml", "stall.cjs"]);
    expect(readFileSync(path("a.html"), "utf8")).toBe("old");
  });

  // The limit's own signal is heard before or after the write fails. This holds a signal back until after.
  const LATE_SIGNAL = `process.on("SIGXFSZ", () => {});
    require("node:fs").unlink = () => { process.kill(process.pid, "SIGTERM"); setTimeout(() => {}, 20000); };`;

  test.each([
    ["", ""],
    [", and a signal follows", LATE_SIGNAL],
  ])("is left as it was when there is room for only a part%s", (_, first) => {
    const { folder, path } = folderWith({ "a.xml": counterGame(), "a.html": "old", "first.cjs": first });
    const limited = ["-c", 'ulimit -f 8; exec "$@"', "sh", process.execPath, "-r", "./first.cjs", ...EXPORT];
    expect(spawnSync("sh", limited, { cwd: folder }).status).not.toBe(0);
    expect(readdirSync(folder)).toEqual(["a.html", "a.xml", "first.cjs"]);
    expect(readFileSync(path("a.html"), "utf8")).toBe("old");
  });
});
