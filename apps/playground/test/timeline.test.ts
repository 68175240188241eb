import { fileURLToPath } from "node:url";
import { createGame } from "@tagcade/core";
import { loadGame } from "@tagcade/loader";
import { loadGameFile } from "@tagcade/loader/node";
import { gameXml, objectXml } from "@tagcade/testing/xml";
import { describe, expect, it } from "vitest";
import { InputGate } from "../src/play/input-gate.js";
import { Keyframes, snapshotBytes } from "../src/play/keyframes.js";
import { Timeline } from "../src/play/timeline.js";

const { definition } = await loadGame(
  gameXml(
    [
      objectXml("ship", {
        actions: { go: '<move direction="right">1</move>' },
        rules: '<collision edge="all"><wrap/></collision>',
      }),
    ],
    {
      keys: { d: '<trigger object="ship" action="go"/>', r: '<reset object="ship"/>' },
    },
  ),
);
const start = (run = { seed: 1, frames: 0, events: [] }) => new Timeline(createGame(definition), run);
const run = (timeline: Timeline, frames: number) => Array.from({ length: frames }, () => timeline.step());

describe("a timeline", () => {
  it("goes to any frame of the last minute, and finds it as it was", () => {
    const timeline = start();
    const hashes = [timeline.subject.hash()];
    for (let frame = 1; frame <= 5000; frame++) {
      if (frame % 7 === 0) timeline[frame % 3 ? "press" : "release"]("d");
      if (frame % 11 === 0) timeline.point(frame % 300, 5);
      timeline.step();
      hashes.push(timeline.subject.hash());
    }
    expect(timeline.earliest).toBeGreaterThan(1300);
    expect(timeline.earliest).toBeLessThanOrEqual(1400);
    for (const frame of [4999, 1400, 1401, 3333, 5000, 2000]) {
      timeline.approach(frame);
      expect(timeline.subject.hash()).toBe(hashes[frame]);
    }
  });

  it("plays its future again until a bound key takes over, and lets go of the log's keys then", () => {
    const timeline = start();
    timeline.press("d");
    run(timeline, 100);
    timeline.approach(20);
    timeline.press("q");
    run(timeline, 10);
    expect([timeline.end, timeline.game?.find("ship")?.x]).toEqual([100, 30]);
    timeline.press("r");
    run(timeline, 40);
    expect([timeline.end, timeline.game?.find("ship")?.x]).toEqual([70, 0]);

    const again = start(timeline.run());
    timeline.approach(0);
    for (const each of [timeline, again]) each.approach(70);
    expect(again.subject.hash()).toBe(timeline.subject.hash());
  });

  it("makes a long journey in pieces", () => {
    const timeline = start({ seed: 1, frames: 1000, events: [] });
    expect([timeline.approach(1000, () => timeline.frame < 10), timeline.frame]).toEqual([false, 10]);
    expect([timeline.approach(1000), timeline.frame]).toEqual([true, 1000]);
  });

  it.each(["frogger", "crane", "tallow"])("does not underrate a snapshot of %s", async (name) => {
    const loaded = await loadGameFile(fileURLToPath(new URL(`../../../games/${name}.xml`, import.meta.url)));
    const { numbers, slots } = createGame(loaded.definition).snapshot();
    expect(snapshotBytes(loaded.definition)).toBeGreaterThan((numbers.length + slots.length) * 8);
  });

  it.each([
    [40_000, 241],
    [8_000_000, 9],
    [80_000_000, 2],
  ])("whose snapshots take %i bytes makes %i of them in an hour", (size, expected) => {
    const made = new Set();
    const subject = { frame: 0, framerate: 60, snapshot: (into = {}) => made.add(into) && into };
    const keyframes = new Keyframes(subject, size);
    while (++subject.frame < 216_000) keyframes.note();
    expect(made.size).toBe(expected);
    expect(keyframes.earliest).toBeLessThanOrEqual(216_000 - 3600);
  });
});

it("a paused game hears only of releases, and of the keys that are still down when it goes on", () => {
  const [gate, heard] = [new InputGate(), []];
  let send: (event) => void;
  const listen = (pass) => {
    send = pass;
    return () => {};
  };
  gate.guard({ listen, bind() {}, dispose() {} }).listen(({ type, key }) => heard.push(`${type} ${key}`));
  send({ type: "press", key: "a" });
  gate.isShut = true;
  for (const key of ["b", "b", "click"]) for (const type of ["press", "release"]) send({ type, key });
  for (const event of [
    { type: "point", x: 1, y: 1 },
    { type: "press", key: "c" },
    { type: "release", key: "a" },
  ])
    send(event);
  gate.flush();
  expect(heard.filter((each) => each !== "release click")).toEqual(["press a", "release a", "press c"]);
});
