import { EventEmitter } from "node:events";
import { createTerminalInput, createTerminalRenderer } from "@tagcade/renderer-terminal";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { FakeOutput } from "./fake-terminal.js";

const [UP, RIGHT, LEFT] = ["\x1b[A", "\x1b[C", "\x1b[D"];

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function keyboard({ kitty = false, ...options } = {}) {
  const stream = new EventEmitter();
  const output = new FakeOutput();
  const input = createTerminalInput({ input: stream, output, ...options });
  const log: { event: string; time: number }[] = [];
  input.listen(({ type, key }) => log.push({ event: (type === "press" ? "+" : "-") + key, time: performance.now() }));
  /** Strings are typed, and numbers are milliseconds that pass. Gives the events that came of it. */
  function type(...steps) {
    log.length = 0;
    for (const step of steps.flat(2)) {
      if (typeof step === "number") vi.advanceTimersByTime(step);
      else stream.emit("data", Buffer.from(step));
    }
    return log.map(({ event }) => event).join(" ");
  }
  if (kitty) type("\x1b[?0u", "\x1b[?15u");
  return { input, output, type, log, heldFor: () => log.at(-1).time - log[0].time };
}

const hold = (key, delay = 500, pace = 33) => [key, delay, ...Array(10).fill([key, pace])];

describe("a terminal that sends no releases", () => {
  it.each([0, 20, 60, 100, 200, 400, 480, 500, 540, 700])("makes two presses of two taps %i ms apart", (gap) => {
    expect(keyboard().type(UP, gap, UP, 2000)).toBe("+up -up +up -up");
  });

  it.each([0, 110, 250, 500])("loses none of many taps %i ms apart", (gap) => {
    expect(
      keyboard()
        .type(Array(6).fill([UP, gap]), 2000)
        .match(/\+up/g),
    ).toHaveLength(6);
  });

  it.each([30, 40, 85])("holds a key without a break from the first moment, at a repeat of %i ms", (pace) => {
    const { type, heldFor } = keyboard();
    expect(type(hold(LEFT, 500, pace), 2000)).toBe("+left -left");
    expect(heldFor() - (500 + 9 * pace)).toBeLessThanOrEqual(135);
  });

  it.each([250, 660])("learns a keyboard's delay of %i ms from one hold", (delay) => {
    const { type } = keyboard();
    type(hold(LEFT, delay), 2000);
    expect(type(hold(RIGHT, delay), 2000)).toBe("+right -right");
  });

  it("keeps taps short for a player who taps, and holds whole again after one hold", () => {
    const { type, heldFor } = keyboard();
    type(LEFT, 2000);
    expect(type(RIGHT, 2000)).toBe("+right -right");
    expect(heldFor()).toBe(120);
    type(hold(LEFT), 2000);
    expect(type(hold(RIGHT), 2000)).toBe("+right -right");
  });

  it("lets the opposite direction take over at once", () => {
    expect(keyboard().type(LEFT, 50, RIGHT)).toBe("+left -left +right");
    expect(keyboard().type(hold("w"), "s")).toBe("+w -w +s");
  });

  it("goes on moving for a while when a shot silences the move key", () => {
    const { type } = keyboard();
    expect(type(hold(LEFT), " ", 400)).toBe("+left +space");
    expect(type(2000)).toBe("-left -space");
  });

  it("tells the Escape key from a sequence that is split across reads", () => {
    expect(keyboard().type("\x1b", 10, "[", 200, "A")).toBe("+up");
    expect(keyboard().type("\x1b", 50)).toBe("+escape");
  });

  it.each(
    Object.entries({ A: "a", "7": "num7", "!": "num1", "`": "~", _: "-", "\r": "enter", "\x7f": "backspace" }).concat(
      Object.entries({ "\x1bOA": "up", "\x1b[1;2D": "left", "\x1bOP": "f1", "\x1b[24~": "f12", "\x1b[[E": "f5" }),
    ),
  )("reads %j as %s", (text, key) => {
    expect(keyboard().type(text)).toBe(`+${key}`);
  });

  it.each([
    ["\x1ba", "+a"],
    ["\x1bA", "+a"],
    ["\x1b\r", "+enter"],
    ["\x1b\x7f", "+backspace"],
    ["\x1b\x1b[A", "+up"],
    ["\x1b[1;3A", "+up"],
    ["\x1bO3P", "+f1"],
    ["\x1bé", ""],
  ])("reads %j, a key with Alt, as that key alone", (text, events) => {
    expect(keyboard().type(text, 50)).toBe(events);
  });

  it("does not take Escape for Alt before a later key, itself or a report", () => {
    expect(keyboard().type("\x1b", 50, "a")).toBe("+escape +a");
    expect(keyboard().type("\x1b\x1b", 50)).toBe("+escape -escape +escape");
    expect(keyboard().type("\x1b\x1b[<35;3;4M")).toBe("+escape");
  });

  it("takes a digit for the number pad when that is what the game binds", () => {
    const { input, type } = keyboard();
    input.bind(["numpad4"]);
    expect(type("4")).toBe("+numpad4");
  });

  it("ignores replies, the mouse wheel and letters that are no key", () => {
    expect(keyboard().type("\x1b[?62;4c\x1b[<64;3;4M\x1b[Ié青", 2000)).toBe("");
  });
});

describe("the kitty protocol", () => {
  it("holds keys together until each is released", () => {
    const { type } = keyboard({ kitty: true });
    expect(type("\x1b[97u", UP, "\x1b[97;1:2u", 5000)).toBe("+a +up");
    expect(type("\x1b[97;1:3u\x1b[1;1:3A")).toBe("-a -up");
  });

  it("asks again after the push, and pushes once", () => {
    const { output } = keyboard({ kitty: true });
    expect(output.writes.join("").match(/\?u|>15u/g)).toEqual(["?u", ">15u", "?u"]);
  });

  it.each(["", "\x1b[?0u", "\x1b[?1u", "\x1b[?3u", "\x1b[?13u"])("guesses releases if the answer is %j", (answer) => {
    const { type } = keyboard();
    type("\x1b[?15u", answer);
    expect(type(UP, 2000, "\x1b[27u", 2000, "\x1b", 2000)).toBe("+up -up +escape -escape +escape -escape");
  });

  it("goes by a key's place, whatever the layout and locks", () => {
    expect(keyboard({ kitty: true }).type("\x1b[122:90:119;194u\x1b[57441;2u\x1b[57403u")).toBe("+w +lshift +numpad4");
  });

  it("reads a sequence split at any byte", () => {
    const bytes = [..."\x1b[27u\x1b[27;1:3u"].map((byte) => [byte, 100]);
    expect(keyboard({ kitty: true }).type(bytes)).toBe("+escape -escape");
  });

  it.each(["\x03", "\x1b[99;5u", "\x1b[99;133u", "\x1b[1089::99;5u", "\x1b[99::105;5u"])("quits on %j", (text) => {
    const onQuit = vi.fn();
    expect(keyboard({ kitty: true, onQuit }).type(text)).toBe("");
    expect(onQuit).toHaveBeenCalledOnce();
  });

  it("is popped before the alternate screen is left, even if the renderer goes first", () => {
    const { input, output } = keyboard({ kitty: true });
    createTerminalRenderer({ output }).dispose();
    input.dispose();
    expect(output.writes.join("").match(/1049[hl]|>15u|<u/g)).toEqual(["1049h", ">15u", "<u", "1049l"]);
  });
});

describe.each([false, true])("held keys (kitty: %s)", (kitty) => {
  it("are released when the terminal loses focus", () => {
    expect(keyboard({ kitty }).type(UP, "\x1b[O")).toBe("+up -up");
  });

  it("are released on dispose, which leaves no timer", () => {
    const { input, type, log } = keyboard({ kitty });
    type(UP, "\x1b");
    input.dispose();
    expect(log.map(({ event }) => event)).toEqual(["+up", "-up"]);
    expect(vi.getTimerCount()).toBe(0);
  });
});
