import { objectXml } from "@tagcade/testing/xml";
import { expect, test } from "vitest";
import { type InputEvent, play } from "../src/index.js";
import { start } from "./support/play.js";

/** A session whose clock never ticks. `type` takes `+key` for a press and `-key` for a release. */
async function sit() {
  const game = await start([objectXml("a")]);
  let send = (_: InputEvent) => {};
  const input = {
    listen(listener: typeof send) {
      send = listener;
      return () => {};
    },
    bind() {},
    dispose() {},
  };
  const session = play(game, { input, clock: { start: () => () => {} } });
  const heard: string[] = [];
  game.watch((news) => {
    if (news.type === "input" && news.event.type !== "point")
      heard.push((news.event.type === "press" ? "+" : "-") + news.event.key);
  });
  return {
    session,
    type(keys: string) {
      for (const key of keys.split(" ").filter(Boolean))
        send({ type: key[0] === "+" ? "press" : "release", key: key.slice(1) });
    },
    /** Steps, and gives the keys that the frame took. */
    taken() {
      session.step();
      return heard.splice(0).join(" ");
    },
  };
}

test.each([
  ["taps are dropped", "", "+a -a +b -b +a -a", ""],
  ["a key that is still down is pressed once", "", "+a -a +b -b +a", "+a"],
  ["a key that was held and let go is released", "+a", "-a +a -a", "-a"],
  ["a key that was let go and is down again stays down", "+a", "-a +a", ""],
])("after a pause, %s", async (_, before, during, after) => {
  const { session, type, taken } = await sit();
  type(before);
  taken();
  session.pause();
  type(during);
  session.resume();
  expect(taken()).toBe(after);
});

test("a step during a pause takes the keys so far, and they do not come again", async () => {
  const { session, type, taken } = await sit();
  session.pause();
  type("+a -a +b");
  expect(taken()).toBe("+a -a +b");
  session.resume();
  expect(taken()).toBe("");
});

test("a tap just before a pause is kept", async () => {
  const { session, type, taken } = await sit();
  type("+a -a");
  session.pause();
  session.resume();
  expect(taken()).toBe("+a -a");
});

test("a swap of devices during a pause forgets the keys that wait", async () => {
  const { session, type, taken } = await sit();
  session.pause();
  type("+a");
  session.use({ input: undefined });
  session.resume();
  expect(taken()).toBe("");
});
