import type { Game } from "@tagcade/core";
import { type InputEvent, markControls } from "@tagcade/model";
import { jsonLine } from "../output/json.js";
import { objectTable } from "../output/object-table.js";
import type { KeyScript } from "../usage/key-script.js";
import type { Runner } from "./runner.js";

export function gameRunner(game: Game, script: KeyScript, json: boolean): Runner {
  /** Those since the last report. */
  const heard: { frame: number; name: string }[] = [];
  return {
    framerate: game.framerate,
    step() {
      for (const event of script.get(game.frame + 1) ?? []) send(game, event);
      game.step();
      if (json) for (const { name } of game.sounds) heard.push({ frame: game.frame, name });
    },
    report() {
      const [{ frame, state, music }, hash] = [game, game.hash()];
      const playing = music === undefined ? "" : `, music ${markControls(music)}`;
      if (!json) return [`frame ${frame}, state ${markControls(state)}${playing}, hash ${hash}\n`];
      const sounds = heard.splice(0);
      return jsonLine({
        frame,
        state,
        hash,
        sounds,
        music,
        camera: game.camera,
        variables: game.variables,
        objects: game.findAll(),
      });
    },
    details: () => objectTable(game),
    draw: () => game.draw(),
  };
}

function send(game: Game, event: InputEvent): void {
  if (event.type === "point") game.point(event.x, event.y);
  else game[event.type](event.key);
}
