import { createGame } from "@tagcade/core";
import { loadGame } from "@tagcade/loader";
import { microsecondsEach, type Round } from "../harness/trial.js";

const SIDE = 100;
const CHECKED_GENERATIONS = 10;

/** One generation in each frame, on a board whose edges wrap. */
const LIFE = `<tagcade>
  <window name="Life" width="100" height="100"/>
  <list name="cells" size="${SIDE * SIDE}"/>
  <list name="next" size="${SIDE * SIDE}"/>
  <state name="living">
    <input button="space">
      <repeat times="length(cells)" as="i"><set variable="cells[i]">random(0, 1) > 0.65</set></repeat>
    </input>
    <timer every="1 / 60">
      <repeat times="${SIDE}" as="y">
        <let up="mod(y + ${SIDE - 1}, ${SIDE}) * ${SIDE}" row="y * ${SIDE}" below="mod(y + 1, ${SIDE}) * ${SIDE}"/>
        <repeat times="${SIDE}" as="x">
          <let left="mod(x + ${SIDE - 1}, ${SIDE})" right="mod(x + 1, ${SIDE})"/>
          <let n="cells[up + left] + cells[up + x] + cells[up + right] + cells[row + left] + cells[row + right]
                  + cells[below + left] + cells[below + x] + cells[below + right]"/>
          <set variable="next[row + x]">n == 3 or (n == 2 and cells[row + x])</set>
        </repeat>
      </repeat>
      <repeat times="length(cells)" as="i"><set variable="cells[i]">next[i]</set></repeat>
    </timer>
  </state>
</tagcade>`;

const at = (cells: Uint8Array, index: number): number => cells[index] as number;

function stepPlainly(cells: Uint8Array, next: Uint8Array): void {
  for (let y = 0; y < SIDE; y++) {
    const up = ((y + SIDE - 1) % SIDE) * SIDE;
    const row = y * SIDE;
    const below = ((y + 1) % SIDE) * SIDE;
    for (let x = 0; x < SIDE; x++) {
      const left = (x + SIDE - 1) % SIDE;
      const right = (x + 1) % SIDE;
      const above = at(cells, up + left) + at(cells, up + x) + at(cells, up + right);
      const beneath = at(cells, below + left) + at(cells, below + x) + at(cells, below + right);
      const n = above + at(cells, row + left) + at(cells, row + right) + beneath;
      next[row + x] = n === 3 || (n === 2 && at(cells, row + x)) ? 1 : 0;
    }
  }
  for (let i = 0; i < cells.length; i++) cells[i] = at(next, i);
}

export async function prepare(way: "generated" | "closures" | "plain"): Promise<Round> {
  const game = createGame((await loadGame(LIFE)).definition, { generateCode: way === "generated" });
  game.press("space");
  game.step();
  const start = game.snapshot();
  const first = Uint8Array.from(game.list("cells") ?? []);
  const [cells, next] = [first.slice(), first.slice()];
  for (let generation = 1; generation <= CHECKED_GENERATIONS; generation++) {
    game.step();
    stepPlainly(cells, next);
    if (!cells.includes(1) || cells.join() !== game.list("cells")?.join())
      throw new Error(`The two differ in generation ${generation}.`);
  }
  return () => {
    game.restore(start);
    cells.set(first);
    return { step: microsecondsEach(way === "plain" ? () => stepPlainly(cells, next) : () => game.step()) };
  };
}
