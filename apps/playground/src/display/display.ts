import type { Devices, Scene } from "@tagcade/core";
import type { GameDefinition, WorldDefinition } from "@tagcade/model";
import { byId } from "../page/dom.js";
import { openCanvas } from "./canvas-screen.js";
import { itemAt } from "./pick.js";
import type { Screen } from "./screen.js";

export interface DisplayListeners {
  /** A scene has been drawn, and fills `picture`. */
  onScene(scene: Scene, picture: Element): void;
  /** Something was clicked, and this is its name. */
  onPick(name: string): void;
  /** The session is to use these from now on. */
  onDevices(devices: Devices): void;
  /** What is being played, which decides the touch buttons. */
  definition(): GameDefinition | WorldDefinition | undefined;
}

export interface Display {
  /** Swaps the screen, in mid-game. */
  use(kind: string): Promise<void>;
  /** Tells the listener of the last scene again. */
  refresh(): void;
  focus(): void;
}

export function createDisplay({ onScene, onPick, onDevices, definition }: DisplayListeners): Display {
  const home = byId("screen");
  let screen = openCanvas(home, definition);
  let shown: Scene | undefined;
  let wanted = "canvas";

  function render(scene: Scene): void {
    if (scene.width !== shown?.width || scene.height !== shown.height)
      byId("play").style.setProperty("--shape", String(scene.width / scene.height));
    shown = scene;
    screen.renderer.render(scene);
    refresh();
  }

  function refresh(): void {
    if (shown) onScene(shown, screen.picture);
  }

  function connect(next: Screen): void {
    screen = next;
    onDevices({ renderer: { render, dispose() {} }, input: next.input });
  }

  function pick({ clientX, clientY, button }: PointerEvent): void {
    if (!shown || button !== 0) return;
    const { left, top, width, height } = screen.picture.getBoundingClientRect();
    const item = itemAt(shown, ((clientX - left) / width) * shown.width, ((clientY - top) / height) * shown.height);
    if (item) onPick(item.name);
  }

  home.addEventListener("pointerdown", pick, { capture: true });
  new ResizeObserver(refresh).observe(home);
  connect(screen);

  return {
    async use(kind) {
      wanted = kind;
      const open = kind === "terminal" ? (await import("./terminal-screen.js")).openTerminal : openCanvas;
      if (wanted !== kind) return;
      screen.dispose();
      connect(open(home, definition));
    },
    refresh,
    focus: () => screen.focus(),
  };
}
