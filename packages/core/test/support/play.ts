import { loadGame } from "@tagcade/loader";
import { type GameParts, gameXml, pair, rectangle } from "@tagcade/testing/xml";
import { createGame, type Game, type GameOptions } from "../../src/index.js";

export const define = async (objects: string[], parts?: GameParts) =>
  (await loadGame(gameXml(objects, parts))).definition;

export const start = async (objects: string[], parts?: GameParts, options?: GameOptions) =>
  createGame(await define(objects, parts), options);

/** Steps some frames. Before the first, each `+key` is pressed, each `-key` released, and each bare key tapped. */
export function run(game: Game, frames: number, keys = "") {
  for (const key of keys.split(" ").filter(Boolean)) {
    if (!key.startsWith("-")) game.press(key.replace("+", ""));
    if (!key.startsWith("+")) game.release(key.replace("-", ""));
  }
  for (let frame = 0; frame < frames; frame++) game.step();
  return game;
}

/** Collects the touch rules that run, as `object side other`. */
export function touchesOf(game: Game) {
  const touches: string[] = [];
  game.watch(
    (event) => event.type === "rule" && touches.push(`${event.object} ${event.side} ${event.other ?? "edge"}`),
  );
  return touches;
}

export function faultsOf(game: Game) {
  const faults: unknown[] = [];
  game.watch((event) => event.type === "fault" && faults.push(event.diagnostic));
  return faults;
}

export const rule = (attributes: string, commands: string) => `<collision ${attributes}>${commands}</collision>`;

export const trigger = (object: string, action: string) => `<trigger object="${object}" action="${action}"/>`;

export const every = (frames: number, commands: string) => `<timer><every>${frames} / 60</every>${commands}</timer>`;

export const bitmap = (rows: string[], scale = 1, name = "") =>
  `<sprite${name && ` name="${name}"`}><bitmap>${rows.map((row) => `<row>${row}</row>`).join("")}<scale>${scale}</scale></bitmap></sprite>`;

export const named = (name: string, sprite: string) => sprite.replace("<sprite>", `<sprite name="${name}">`);

/** A group of `count` hidden squares of 4. */
export const pool = (name: string, count: number, [x, y] = [0, 0], rules = "") =>
  `<group name="${name}"><sprite><rectangle><width>4</width><height>4</height></rectangle></sprite><position><x>1</x><y>2</y></position><velocity><x>${x}</x><y>${y}</y></velocity><hidden>true</hidden><collisions><enabled>false</enabled>${rules}</collisions><member><count>${count}</count></member></group>`;

/** A group of still squares of class `solid`, one on each `#`. */
export const tiles = (rows: string[], side: number) =>
  `<group name="tiles" class="solid">${rectangle(side, side)}${pair("position", [0, 0])}${pair("velocity", [0, 0])}<collisions><enabled>true</enabled></collisions><map>${rows.map((row) => `<row>${row}</row>`).join("")}${pair("gap", [side, side])}</map><member symbol="#"/></group>`;

/** A game in the short form. */
export const defineShort = async (inside: string, attributes = "") =>
  (await loadGame(`<tagcade ${attributes}><window name="Test" width="320" height="240"/>${inside}</tagcade>`))
    .definition;

export const startShort = async (inside: string, attributes?: string) =>
  createGame(await defineShort(inside, attributes));

/** An object of the short form that is a square of 10. */
export const square = (name: string, attributes = "", inside = "") =>
  `<object name="${name}" ${attributes}><rectangle width="10" height="10"/>${inside}</object>`;

export const input = (keys: string, commands: string) => `<input button="${keys}">${commands}</input>`;
