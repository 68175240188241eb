import { createGame } from "@tagcade/core";
import { loadGame } from "@tagcade/loader";
import { microsecondsEach, type Round } from "../harness/trial.js";

/** Boxes of 8 by 8 at random places, one to 1,600 square pixels. In every frame each asks how many of the rest it overlaps. */
function crowdOf(count: number): string {
  const side = Math.round(40 * Math.sqrt(count));
  const place = `random(0, ${side - 8})`;
  return `<tagcade><window name="bench" width="${side}" height="${side}"/><variables found="0"/>
    <group name="crowd" count="${count}" x="${place}" y="${place}" vx="random(-2, 2)" vy="random(-2, 2)">
      <rectangle width="8" height="8"/>
      <collision edge="all"><bounce/></collision>
      <timer every="0"><inc found="overlaps(self, crowd)"/></timer>
    </group></tagcade>`;
}

export async function prepare(count: number): Promise<Round> {
  const game = createGame((await loadGame(crowdOf(count))).definition);
  return () => ({
    frame: microsecondsEach(() => game.step()),
    found: (game.variables.found ?? 0) / game.frame / count,
  });
}
