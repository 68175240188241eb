import { createGame } from "@tagcade/core";
import { loadGame } from "@tagcade/loader";
import { gameXml, objectXml } from "@tagcade/testing/xml";
import { expect, test } from "vitest";
import { bytesOf } from "../src/playing/snapshots.js";

test("objects that have not changed count toward a snapshot's size", async () => {
  const { definition } = await loadGame(gameXml(Array.from({ length: 500 }, (_, index) => objectXml(`o${index}`))));
  expect(bytesOf(createGame(definition).snapshot())).toBeGreaterThan(500 * 4 * 8);
});
