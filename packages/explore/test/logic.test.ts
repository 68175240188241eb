import { createGame, type GameDefinition, type Replay } from "@tagcade/core";
import { explore } from "@tagcade/explore";
import { loadGame } from "@tagcade/loader";
import { expect, test } from "vitest";
import { cellar, DIALS } from "./puzzles.js";

async function load(xml: string): Promise<GameDefinition> {
  const { definition, diagnostics } = await loadGame(xml, { path: "a.xml" });
  if (!definition) throw new Error(JSON.stringify(diagnostics));
  return definition;
}

const game = (body: string): string =>
  `<tagcade><window name="a" width="640" height="64"/><variables n="0"/>\n${body}\n<state name="won"/></tagcade>`;

/** The way that it finds, once that has been seen to win. */
async function win(xml: string, steps: number): Promise<Replay> {
  const definition = await load(xml);
  const won = (await explore(definition, { reach: "won", steps })).states.at(-1);
  if (!won?.reached) throw new Error("It found no way.");
  const played = createGame(definition, { replay: won.replay });
  while (played.frame < won.frame) played.step();
  expect(played.state).toBe("won");
  return won.replay;
}

const pressesIn = ({ events }: Replay): string[] =>
  events.flatMap((event) => (event.type === "press" ? event.key : []));

test("it solves two maps of barrels that slide", async () => {
  const xml = cellar(["WWWWWW WPB.xW WWWWWW", "WWWWWW Wx..xW W.BB.W W.BP.W Wx...W WWWWWW"]);
  expect(pressesIn(await win(xml, 300_000)).slice(0, 3)).toEqual(["enter", "right", "right"]);
});

test("it solves a puzzle that lies in a list in the fewest presses, despite a history, and the same way each time", async () => {
  const replay = await win(DIALS, 60_000);
  expect(pressesIn(replay)).toHaveLength(13);
  expect(await win(DIALS, 60_000)).toEqual(replay);
});

test("it holds a key that only down() reads, and leaves out of the replay all that is not needed", async () => {
  const xml = game(`<state name="on">
    <object name="a"><rectangle width="8" height="8" color="red"/><velocity>1, 0</velocity>
      <input button="right"><inc n="1"/></input>
      <input button="left"><dec n="1"/></input>
      <when test="n >= 3 and down(z)"><go state="won"/></when>
    </object></state>`);
  const replay = await win(xml, 100_000);
  expect(pressesIn(replay).sort()).toEqual(["right", "right", "right", "z"]);
  expect(replay.frames).toBeLessThanOrEqual(4);
});

test("it lists the ifs, whens and routines that never ran", async () => {
  const xml =
    game(`<routine name="used"><if test="n lt 5"><inc n="1"/></if><if test="0"><call routine="used"/></if></routine>
    <routine name="idle"><inc n="100"/></routine>
    <state name="on"><input button="a"><call routine="used"/></input>
    <when test="n > 9"><call routine="idle"/></when>
    <when test="n == 4"><set n="5"/></when>
    <sequence><wait until="n > 4"/><if test="n > 0"><wait seconds="0"/><go state="won"/></if></sequence></state>`);
  const { neverRan, ran } = await explore(await load(xml), { steps: 30_000 });
  expect(neverRan.map(({ kind, source }) => `${kind} ${source.line}`)).toEqual(["if 2", "routine 3", "when 5"]);
  expect(ran).toBe(4);
});

test("among hitboxes and sparks, looks that loop and a camera that trails change nothing of the search", async () => {
  const dressed = DIALS.replace('height="64"/>', 'height="64" area="640, 64"/><sheet name="s" cell="1, 1">***</sheet>')
    .replace('<inc turns="1"/>', '$&<spawn object="sparks" x="hand.x"/>')
    .replace(
      '<state name="on">',
      `$&<object name="hand"><image sheet="s" frames="0-2"/><hitbox size="4, 4"/><when test="cursor != self.x / 100"><set self.x="100 * cursor"/></when></object>
      <group name="sparks" count="2" hidden="true"><circle radius="1"/><draw opacity="1 - self.age"/><timer after="0.05"><die/></timer></group>
      <camera object="hand" slack="20, 20" lag="0.05"/>`,
    );
  const plain = dressed.replace(' frames="0-2"', "").replace(' slack="20, 20" lag="0.05"', "");
  expect((await win(dressed, 150_000)).events).toEqual((await win(plain, 150_000)).events);
});
