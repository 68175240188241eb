// What the overlay shows of a game, as strokes in the scene's pixels.

import type { Game, GameEvent, ObjectReport, Scene } from "@tagcade/core";
import type { Picked } from "./pick.js";

export type Touch = Extract<GameEvent, { type: "rule" }>;

export interface Figure {
  readonly role: "box" | "ghost" | "velocity" | "touch" | "selected";
  /** x and y by turns. */
  readonly points: readonly number[];
}

/** An arrow is as long as the way that its object would go in this many frames. */
const ARROW_FRAMES = 12;
const ARROW_HEAD = 5;

interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

const outline = ({ x, y, width: w, height: h }: Box): number[] => [x, y, x + w, y, x + w, y + h, x, y + h, x, y];

function arrow({ x, y, width, height, vx, vy }: ObjectReport): number[] {
  const [fromX, fromY] = [x + width / 2, y + height / 2];
  const tip = [fromX + vx * ARROW_FRAMES, fromY + vy * ARROW_FRAMES] as const;
  const barb = (turn: number): number[] => {
    const angle = Math.atan2(vy, vx) + turn;
    return [tip[0] - ARROW_HEAD * Math.cos(angle), tip[1] - ARROW_HEAD * Math.sin(angle)];
  };
  return [fromX, fromY, ...tip, ...barb(0.5), ...tip, ...barb(-0.5)];
}

function side(box: Box, which: Touch["side"]): number[] {
  const corner = ["top", "right", "bottom", "left"].indexOf(which);
  return outline(box).slice(corner * 2, corner * 2 + 4);
}

/** Gives a function for the figures of a scene of this game. Its work follows what is in view, and the hitboxes. */
export function figuresOfGame(game: Game): (scene: Scene, touches: Iterable<Touch>) => Figure[] {
  const { objects } = game.definition;
  const fixed = new Set(objects.flatMap((object) => (object.fixed ? object.name : [])));
  const solid = new Set(objects.flatMap((object) => (object.collisions.enabled ? object.name : [])));
  // These may touch while nothing of them is drawn.
  const hitboxes = objects.flatMap(({ name, hitbox, sprites }) =>
    hitbox || sprites.some((sprite) => sprite.kind === "tile" && !sprite.stamp) ? name : [],
  );
  return (scene, touches) => {
    const { camera } = game;
    const inView = new Map<string, ObjectReport>();
    const figures: Figure[] = [];
    const drawn = new Set(scene.items.map((item) => item.name));
    for (const name of new Set([...drawn, ...hitboxes])) {
      const found = game.find(name);
      // A map's items have the name of its group, which finds a member.
      if (found?.name !== name || !(drawn.has(name) || found.active || found.still)) continue;
      const object = fixed.has(name) ? found : { ...found, x: found.x - camera.x, y: found.y - camera.y };
      inView.set(name, object);
      figures.push({ role: solid.has(name) ? "box" : "ghost", points: outline(object) });
      if (object.vx !== 0 || object.vy !== 0) figures.push({ role: "velocity", points: arrow(object) });
    }
    for (const touch of touches) {
      const object = inView.get(touch.object);
      if (object) figures.push({ role: "touch", points: side(object, touch.side) });
    }
    return figures;
  };
}

/** The outlines of what is drawn for some objects, or for a world's joints. */
export function figuresOfSelection({ items }: Scene, isSelected: (item: Picked) => boolean): Figure[] {
  return items.filter(isSelected).map((item) => {
    if (item.kind === "line") return { role: "selected", points: [item.x1, item.y1, item.x2, item.y2] };
    const turn = ((item.angle ?? 0) * Math.PI) / 180;
    const [sin, cos] = [Math.sin(turn), Math.cos(turn)];
    const points = [0, 1, 2, 3, 0].flatMap((corner) => {
      const dx = (corner % 3 === 0 ? -item.width : item.width) / 2;
      const dy = (corner < 2 ? -item.height : item.height) / 2;
      return [item.x + item.width / 2 + dx * cos - dy * sin, item.y + item.height / 2 + dx * sin + dy * cos];
    });
    return { role: "selected", points };
  });
}
