import { createGame, PlayError } from "@tagcade/core";
import { loadGame } from "@tagcade/loader";
import type { Round } from "../harness/trial.js";
import { collisions, gameOf, pair, rectangle } from "../scenes/xml.js";

const BOUNCE = '<collision edge="all"><bounce/></collision><collision><bounce/><inc variable="touches"/></collision>';

const random = (min: number, max: number): string => `<random min="${min}" max="${max}"/>`;

const crowd = (name: string, count: number, side: number, place: string | number, speed: number): string =>
  `<group name="${name}">${rectangle(side, side)}${pair("position", place, place)}${pair("velocity", random(-speed, speed), random(-speed, speed))}${collisions(BOUNCE)}<member><count>${count}</count></member></group>`;

const SCENES: Readonly<Record<string, string>> = {
  "5,000 movers on one spot": crowd("pile", 5000, 4, 2000, 2),
  "One huge bouncer among 10,000": crowd("huge", 1, 3000, 500, 2) + crowd("small", 10_000, 4, random(0, 3996), 2),
  "5,000 flung at 1e14 a frame": crowd("flung", 5000, 4, random(0, 3996), 1e14),
  "5,000 flung at 1e8 a frame": crowd("flung", 5000, 4, random(0, 3996), 1e8),
};

export const HARD_SCENES = Object.keys(SCENES);

/** The slowest of the first frames. */
export async function prepare(scene: string): Promise<Round> {
  const { definition } = await loadGame(gameOf(4000, 4000, SCENES[scene] ?? ""));
  return () => {
    const game = createGame(definition);
    let [milliseconds, limited] = [0, 0];
    for (let frame = 0; frame < 3 && !limited; frame++) {
      const start = performance.now();
      try {
        game.step();
      } catch (error) {
        if (!(error instanceof PlayError)) throw error;
        limited = 1;
      }
      milliseconds = Math.max(milliseconds, performance.now() - start);
    }
    return { milliseconds, limited };
  };
}
