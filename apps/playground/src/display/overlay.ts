import type { Game, Scene } from "@tagcade/core";
import { byId } from "../page/dom.js";
import { type Figure, figuresOfGame, figuresOfSelection, type Touch } from "./figures.js";
import type { Picked } from "./pick.js";

/** A touch lasts one frame, which is too short to see. */
const TOUCH_FRAMES = 12;

/** The colour and width of each stroke. Each has a dark edge, so that it shows on any game. */
const STROKES: Record<Figure["role"], readonly [string, number]> = {
  ghost: ["#ffffff55", 1],
  box: ["#4de1ff", 1],
  velocity: ["#ffe14d", 1.5],
  selected: ["#ffffff", 2],
  touch: ["#ff3d7f", 4],
};

/** Draws over either screen: the selection, and boxes, velocities and touches when they are on. */
export class Overlay {
  isOn = false;
  showsSelection = true;
  isSelected: (item: Picked) => boolean = () => false;
  readonly #canvas = byId<HTMLCanvasElement>("overlay");
  readonly #touches = new Map<string, Touch>();
  #game: Game | undefined;
  #figuresOf: ReturnType<typeof figuresOfGame> | undefined;

  /** A world has no game, and so only a selection. */
  follow(game: Game | undefined): void {
    this.#game = game;
    this.#figuresOf = undefined;
    this.#touches.clear();
    game?.watch((event) => {
      if (event.type === "restore") this.#touches.clear();
      if (event.type === "rule" && this.isOn) this.#touches.set(`${event.side} ${event.object}`, event);
    });
  }

  draw(scene: Scene, picture: Element): void {
    const canvas = this.#canvas;
    const figures = [
      ...this.#ofGame(scene),
      ...(this.showsSelection ? figuresOfSelection(scene, this.isSelected) : []),
    ];
    canvas.hidden = figures.length === 0;
    const context = canvas.hidden ? null : canvas.getContext("2d");
    if (!context) return;
    const [own, over] = [canvas.getBoundingClientRect(), picture.getBoundingClientRect()];
    for (const side of ["width", "height"] as const) {
      const pixels = Math.round(own[side] * devicePixelRatio);
      if (canvas[side] !== pixels) canvas[side] = pixels;
    }
    context.reset();
    context.scale(devicePixelRatio, devicePixelRatio);
    context.rect(over.left - own.left, over.top - own.top, over.width, over.height);
    context.clip();
    context.lineJoin = context.lineCap = "round";
    for (const [role, [colour, width]] of Object.entries(STROKES)) {
      context.beginPath();
      for (const { points } of figures.filter((figure) => figure.role === role)) {
        for (let at = 0; at < points.length; at += 2) {
          const x = over.left - own.left + ((points[at] ?? 0) * over.width) / scene.width;
          const y = over.top - own.top + ((points[at + 1] ?? 0) * over.height) / scene.height;
          context[at === 0 ? "moveTo" : "lineTo"](x, y);
        }
      }
      if (role !== "ghost") Object.assign(context, { strokeStyle: "#0009", lineWidth: width + 2 }).stroke();
      Object.assign(context, { strokeStyle: colour, lineWidth: width }).stroke();
    }
  }

  #ofGame(scene: Scene): Figure[] {
    const game = this.#game;
    if (!game || !this.isOn) return [];
    for (const [key, { frame }] of this.#touches) if (frame < game.frame - TOUCH_FRAMES) this.#touches.delete(key);
    this.#figuresOf ??= figuresOfGame(game);
    return this.#figuresOf(scene, this.#touches.values());
  }
}
