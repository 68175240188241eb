import { EventEmitter } from "node:events";
import { createTerminalInput } from "@tagcade/renderer-terminal";
import { sceneOf } from "@tagcade/testing/scene";
import { expect, it } from "vitest";
import { shown } from "./fake-terminal.js";

/** A square game, in columns 17 to 64 of 80. */
async function start() {
  const terminal = await shown(sceneOf([], 480, 480));
  const stream = new EventEmitter();
  const input = createTerminalInput({ input: stream, output: terminal.output });
  const events = [];
  input.listen(({ type, key, x, y }) => events.push(key ? (type === "press" ? "+" : "-") + key : `@${x},${y}`));
  function send(...reads) {
    for (const read of reads) stream.emit("data", read);
    return events.splice(0).join(" ");
  }
  return { ...terminal, input, send };
}

it("points at the middle of a cell before it clicks, however the reports are split", async () => {
  const { send } = await start();
  expect(send(..."\x1b[<0;18;2M\x1b[<32;19;2M\x1b[<0;19;2m")).toBe("@15,30 +click @25,30 @25,30 -click");
});

it("keeps the pointer in the window from the margins", async () => {
  const { send } = await start();
  expect(send("\x1b[<35;1;1M\x1b[<35;80;24M")).toBe("@5,10 @475,470");
});

it("clicks with the left button alone, whatever the modifiers", async () => {
  const { send } = await start();
  expect(send("\x1b[<2;17;1M\x1b[<64;17;1M\x1b[<;;M\x1b[<16;17;1M")).toBe("@5,10 @5,10 @5,10 +click");
});

it("gives the right button as rightclick where that is bound, and lets go of it like the left", async () => {
  const { send, input } = await start();
  input.bind(["rightclick"]);
  expect(send("\x1b[<2;17;1M\x1b[<2;17;1m")).toBe("@5,10 +rightclick @5,10 -rightclick");
  expect(send(old(2, 17, 1), old(3, 17, 1))).toBe("@5,10 +rightclick @5,10 -rightclick");
});

it("lets go of a click whose release was never reported", async () => {
  const { send } = await start();
  expect(send("\x1b[<0;17;1M\x1b[<35;17;1M")).toBe("@5,10 +click @5,10 -click");
});

it("has the terminal report the mouse until it is disposed of", async () => {
  const { input, flush, emulator } = await start();
  await flush();
  expect(emulator.modes.mouseTrackingMode).toBe("any");
  input.dispose();
  await flush();
  expect(emulator.modes.mouseTrackingMode).toBe("none");
});

const old = (button, column, row) => Buffer.from([0x1b, 0x5b, 0x4d, button + 32, column + 32, row + 32]);

it("reads the old encoding as the mouse and not as keys, however it is split", async () => {
  const { send } = await start();
  const reports = Buffer.concat([old(0, 18, 2), old(32, 19, 2), old(3, 19, 2), old(64, 65, 2)]);
  const events = "@15,30 +click @25,30 @25,30 -click @475,30";
  expect(send(reports)).toBe(events);
  expect(send(...Array.from(reports, (byte) => Buffer.of(byte)))).toBe(events);
});

it("reads old reports whose bytes would be UTF-8, or that are out of range", async () => {
  const { send } = await start();
  expect(send(old(35, 0xc3 - 32, 0xa9 - 32), old(35, 224, 1), old(0, 18, 2))).toBe("@475,475 @475,10 @15,30 +click");
});
