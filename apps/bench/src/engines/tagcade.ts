import { createGame, type GameDefinition } from "@tagcade/core";
import { loadGame } from "@tagcade/loader";
import type { Box, Layout } from "../scenes/layouts.js";
import { collisions, gameOf, pair, rectangle } from "../scenes/xml.js";
import type { Running } from "./engine.js";

const COUNT = '<inc variable="touches"/>';

function groupOf(name: string, boxes: readonly Box[], rules: string): string {
  const [first] = boxes;
  if (!first) return "";
  const members = boxes.map(({ x, y, width, height, vx, vy }) => {
    const sprite = width === first.width ? "" : rectangle(width, height);
    return `<member>${sprite}<x>${x}</x><y>${y}</y>${pair("velocity", vx, vy)}</member>`;
  });
  return `<group name="${name}">${rectangle(first.width, first.height)}${collisions(rules)}\n${members.join("\n")}</group>`;
}

export async function define({ width, height, movers, still, player, jostling }: Layout): Promise<GameDefinition> {
  const wrap = '<collision edge="all"><wrap/></collision>';
  const bounce = `<collision edge="all"><bounce/></collision><collision object="${jostling ? "movers" : "still"}"><bounce/>${COUNT}</collision>`;
  const groups = [
    groupOf("movers", movers, player ? wrap : bounce),
    groupOf("still", still, ""),
    groupOf("player", player ? [player] : [], `${wrap}<collision>${COUNT}</collision>`),
  ];
  return (await loadGame(gameOf(width, height, groups.join("\n")))).definition;
}

export async function start(layout: Layout): Promise<Running> {
  const game = createGame(await define(layout));
  return {
    step: () => game.step(),
    touches: () => (game.variables.touches ?? 0) / (layout.jostling ? 2 : 1),
    places: () => game.findAll("movers").map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 })),
  };
}
