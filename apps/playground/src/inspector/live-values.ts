import type { Game, World } from "@tagcade/core";
import { figure } from "./nodes.js";

export type Values = [label: string, value: string][];

const figures = (numbers: Record<string, number>): Values =>
  Object.entries(numbers).map(([label, value]) => [label, figure(Math.round(value * 100) / 100)]);

const ITEMS_SHOWN = 12;

function globalsOf(game: Game): Values {
  const { variables, kept, definition } = game;
  const numbers = figures(variables).map(([name, value]): Values[number] => [
    Object.hasOwn(kept, name) ? `${name} (kept)` : name,
    value,
  ]);
  const lists = (definition.lists ?? []).map(({ name, size }): Values[number] => {
    const items = game.list(name)?.slice(0, ITEMS_SHOWN).map(figure) ?? [];
    return [`${name}[${size}]`, items.join(", ") + (size > ITEMS_SHOWN ? ", …" : "")];
  });
  const { states } = definition;
  const hasCamera = states.some(({ camera, tracking }) => camera ?? tracking);
  const view = hasCamera ? figures({ "camera.x": game.camera.x, "camera.y": game.camera.y }) : [];
  const music: Values = states.some((state) => state.music) ? [["music", game.music ?? "none"]] : [];
  return [...numbers, ...lists, ...view, ...music];
}

/** The live values of an object or a joint or, with no name, a game's globals. */
export function liveValues(subject: Game | World, name: string | undefined): Values {
  if (!("press" in subject)) {
    const joint = name ? subject.joints.find(({ path }) => path === name) : undefined;
    const vectors = ["position", "tip", "orientation"] as const;
    return joint ? vectors.map((label) => [label, joint[label].map((value) => value.toFixed(1)).join(" ")]) : [];
  }
  if (name === undefined) return globalsOf(subject);
  const object = subject.find(name);
  if (!object) return [];
  const { x, y, vx, vy, width, height, heading, look, text, variables, active, still, inPlay } = object;
  const words = Object.entries({
    look,
    text: text?.replaceAll("\n", "\\n"),
    status: active ? "active" : still ? "still" : inPlay ? "not shown" : "out of play",
  });
  return [
    ...figures({ x, y, vx, vy, width, height, ...(heading !== undefined && { heading }) }),
    ...figures(variables),
    ...words.flatMap(([label, word]): Values => (word === undefined ? [] : [[label, word]])),
  ];
}
