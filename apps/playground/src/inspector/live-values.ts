import type { Game, World } from "@tagcade/core";
import type { TreeNode } from "@tagcade/loader";
import { figure } from "./nodes.js";

export type Values = [label: string, value: string][];

const figures = (numbers: Record<string, number>): Values =>
  Object.entries(numbers).map(([label, value]) => [label, figure(Math.round(value * 100) / 100)]);

/** Of each list among the globals, and of a list that is selected. */
const FIRST_ITEMS = 12;
export const PAGE_OF_ITEMS = 200;

/** The lists of texts, of which a game keeps only the lengths. */
export type Texts = ReadonlyMap<string, readonly string[]>;

export const textsIn = ({ children }: TreeNode): Texts =>
  new Map(
    children.flatMap((node) =>
      node.type === "list" && node.value.item?.length ? [[node.value.name, node.value.item]] : [],
    ),
  );

const itemsOf = (game: Game, name: string, texts: Texts, from: number, count: number): string[] =>
  texts
    .get(name)
    ?.slice(from, from + count)
    .map((text) => `"${text.replaceAll("\n", "\\n")}"`) ??
  game
    .list(name)
    ?.slice(from, from + count)
    .map(figure) ??
  [];

export const listValues = (game: Game, name: string, texts: Texts, from: number): Values =>
  itemsOf(game, name, texts, from, PAGE_OF_ITEMS).map((item, at) => [`[${from + at}]`, item]);

export function globalValues(game: Game, texts: Texts): Values {
  const { variables, kept, definition } = game;
  const numbers = figures(variables).map(([name, value]): Values[number] => [
    Object.hasOwn(kept, name) ? `${name} (kept)` : name,
    value,
  ]);
  const lists = (definition.lists ?? []).map(({ name, size }): Values[number] => {
    const shown = texts.has(name) ? 1 : FIRST_ITEMS;
    return [`${name}[${size}]`, itemsOf(game, name, texts, 0, shown).join(", ") + (size > shown ? ", …" : "")];
  });
  const { states } = definition;
  const hasCamera = states.some(({ camera, tracking }) => camera ?? tracking);
  const view = hasCamera ? figures({ "camera.x": game.camera.x, "camera.y": game.camera.y }) : [];
  const music: Values = states.some((state) => state.music) ? [["music", game.music ?? "none"]] : [];
  return [...numbers, ...lists, ...view, ...music];
}

const vector = (parts: Iterable<number>): string => Array.from(parts, (value) => value.toFixed(1)).join(" ");

/** A world reports only its named joints. Where the others are is in its scene. */
export function jointValues(world: World, part: number, path: string): Values {
  const joint = path ? world.joints.find((each) => each.path === path) : undefined;
  if (joint) return (["position", "tip", "orientation"] as const).map((label) => [label, vector(joint[label])]);
  return [["position", vector(world.drawInDepth().frames.subarray(part * 12 + 9, part * 12 + 12))]];
}

export function objectValues(game: Game, name: string): Values {
  const object = game.find(name);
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
