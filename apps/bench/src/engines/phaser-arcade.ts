import { createRequire } from "node:module";
import { JSDOM } from "jsdom";
import type Phaser from "phaser";
import type { Box, Layout } from "../scenes/layouts.js";
import type { Running } from "./engine.js";

/** Phaser probes a canvas as it loads, and waits for its own textures. jsdom has neither, and physics needs neither. */
function boot(): Promise<Phaser.Scene> {
  const { window } = new JSDOM("<!doctype html>", { pretendToBeVisual: true });
  const context = new Proxy({}, { get: () => () => ({ data: [0, 0, 0, 0] }), set: () => true });
  Object.assign(window.HTMLCanvasElement.prototype, { getContext: () => context });
  Object.defineProperty(window.HTMLImageElement.prototype, "src", {
    set(this: HTMLImageElement) {
      setTimeout(() => this.dispatchEvent(new window.Event("load")));
    },
  });
  const { document, navigator, screen, Element, HTMLCanvasElement, HTMLVideoElement, Image } = window;
  for (const [name, value] of Object.entries({
    window,
    document,
    navigator,
    screen,
    Element,
    HTMLCanvasElement,
    HTMLVideoElement,
    Image,
  })) {
    Object.defineProperty(globalThis, name, { value });
  }
  Object.assign(window, { focus() {} });
  const { Game, HEADLESS } = createRequire(import.meta.url)("phaser") as typeof Phaser;
  return new Promise((resolve) => {
    function create(this: Phaser.Scene): void {
      this.game.pause();
      resolve(this);
    }
    new Game({
      type: HEADLESS,
      banner: false,
      audio: { noAudio: true },
      physics: { default: "arcade" },
      scene: { create },
    });
  });
}

let booted: Promise<Phaser.Scene> | undefined;

/** A process can boot only one game, so each start adds a scene to it, which has a world of its own. */
async function freshScene(): Promise<Phaser.Scene> {
  booted ??= boot();
  const { game } = await booted;
  if (game.scene.getScene("bench")) game.scene.remove("bench");
  return new Promise((resolve) => {
    function create(this: Phaser.Scene): void {
      resolve(this);
    }
    game.scene.add("bench", { create }, true);
  });
}

export async function start(layout: Layout): Promise<Running> {
  const { physics, add } = await freshScene();
  const { world } = physics;
  world.setBounds(0, 0, layout.width, layout.height);
  const zoneOf = ({ x, y, width, height }: Box): Phaser.GameObjects.Zone =>
    add.zone(x + width / 2, y + height / 2, width, height);
  const launch = (boxes: readonly Box[]): { group: Phaser.Physics.Arcade.Group; zones: Phaser.GameObjects.Zone[] } => {
    const group = physics.add.group({ bounceX: 1, bounceY: 1, collideWorldBounds: !layout.player });
    const zones = boxes.map((box) => {
      const zone = zoneOf(box);
      group.add(zone);
      (zone.body as Phaser.Physics.Arcade.Body).setVelocity(box.vx * 60, box.vy * 60);
      return zone;
    });
    return { group, zones };
  };
  const movers = launch(layout.movers);
  const still = physics.add.staticGroup(layout.still.map(zoneOf));
  let touches = 0;
  const count = (): void => {
    touches++;
  };
  const player = layout.player && launch([layout.player]).zones[0];
  if (player) physics.add.overlap(player, [movers.group, still], count);
  else physics.add.collider(movers.group, layout.jostling ? movers.group : still, count);
  // Its tree of moving bodies is built again in every step, which pays only when they touch each other.
  world.useTree = layout.jostling;
  return {
    step() {
      world.singleStep();
      if (player) world.wrapArray([...movers.zones, player], 42);
    },
    touches: () => touches,
    places: () => movers.zones,
  };
}
