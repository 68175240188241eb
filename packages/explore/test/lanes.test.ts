import { explore } from "@tagcade/explore";
import { explore as exploreInThreads } from "@tagcade/explore/node";
import { loadGame } from "@tagcade/loader";
import { expect, test } from "vitest";
import { conduct } from "../src/lanes/conduct.js";
import { Lane } from "../src/lanes/lane.js";
import type { Report } from "../src/lanes/messages.js";
import { ROUNDS } from "./games.js";
import { helperOf } from "./helper.js";

const load = async (xml: string) => (await loadGame(xml, { path: "a.xml" })).definition;

/** Two states are out of reach, and a division by zero takes some finding. */
const FAULTY = `<tagcade><window name="a" width="640" height="64"/><variables n="0" m="0"/>
  <state name="on"><object name="a"><rectangle width="8" height="8" color="red"/><velocity>1, 0</velocity>
    <input button="right"><inc n="1"/><set m="1 / (n - 9)"/></input>
    <when test="n == 5 and down(z)"><push state="aside"/></when>
    <when test="n lt 0"><go state="far"/></when>
  </object></state>
  <state name="aside"><input button="q"><pop/></input></state><state name="far"/><state name="further"/></tagcade>`;

test.each([
  ["rounds", ROUNDS, { steps: 20_000, megabytes: 1 }],
  ["a game with a fault", FAULTY, { steps: 25_000 }],
])("other lanes, slow or fast, change nothing of a search of %s", async (_, xml, options) => {
  const definition = await load(xml);
  const alone = { ...(await explore(definition, options)), seconds: 0 };
  expect(alone.faults).toHaveLength(xml === FAULTY ? 1 : 0);
  for (const paces of [[100], [900, 300]]) {
    const helped = await conduct(definition, options, (setup) => paces.map((pace) => helperOf(setup, pace)));
    expect({ ...helped, seconds: 0 }).toEqual(alone);
  }
});

test("a lane reports a warning again until the search has taken it in", async () => {
  const lane = new Lane({ definition: await load(FAULTY), seed: 1, target: 2, bytes: 1e6 });
  const starts = [{ state: 0, moves: [] }];
  const task = { key: "", goal: 0, seed: 1, grain: 16, patience: 5000, reached: [0], faults: [], starts };
  const [first, second] = [1, 2].map(() => {
    lane.take({ ticket: 1, task });
    return lane.advance(5000);
  });
  expect(first.entries.map(({ type }) => type)).toContain("fault");
  expect(second).toEqual(first);
});

test("an error in another lane is the search's own", async () => {
  const fail = (report: Report): Report => ({
    ...report,
    entries: [{ type: "error", error: new Error("jam"), step: 1 }],
  });
  const search = conduct(await load(FAULTY), { steps: 100_000 }, (setup) => [helperOf(setup, 500, fail)]);
  await expect(search).rejects.toThrow("jam");
});

test.each([0, 1.5, Number.NaN])("%d threads are refused", async (threads) => {
  await expect(exploreInThreads(await load(FAULTY), { threads })).rejects.toThrow('"threads" must be a whole number');
});
