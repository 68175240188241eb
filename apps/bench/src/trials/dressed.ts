import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createGame, type Replay } from "@tagcade/core";
import { loadGame } from "@tagcade/loader";
import { readers } from "@tagcade/readers";
import { microsecondsEach, type Round } from "../harness/trial.js";
import { shippedPath } from "../scenes/shipped.js";

/** A shipped game under the inputs of its replay, as it is or with every `<draw>` taken out. */
export async function prepare(name: string, isDrawn: boolean): Promise<Round> {
  async function read(path: string): Promise<Uint8Array> {
    const bytes = await readFile(shippedPath(path));
    return isDrawn || !path.endsWith(".xml")
      ? bytes
      : Buffer.from(String(bytes).replace(/<draw(?:\s+\w+="[^"]*")*\s*\/>/g, ""));
  }
  const { definition } = await loadGame(await read(`${name}.xml`), { path: `${name}.xml`, read, plugins: [readers] });
  const { seed, frames, events } = JSON.parse(
    readFileSync(shippedPath(`replays/${name}.replay.json`), "utf8"),
  ) as Replay;
  const game = createGame(definition, { seed });
  const start = game.snapshot();

  function playThrough(): void {
    game.restore(start);
    for (const event of events) {
      while (game.frame + 1 < event.frame) game.step();
      if (event.type === "point") game.point(event.x, event.y);
      else game[event.type](event.key);
    }
    while (game.frame < frames) game.step();
  }

  const draws = definition.objects.filter(({ draw }) => draw).length;
  return () => ({ step: microsecondsEach(playThrough) / frames, draws });
}
