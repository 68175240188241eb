import type { Devices, Scene } from "@tagcade/core";
import type { DepthScene, GameDefinition, WorldDefinition } from "@tagcade/model";
import { byId } from "../page/dom.js";
import { warn } from "../page/notices.js";
import { openCanvas } from "./canvas-screen.js";
import { itemAt } from "./pick.js";
import type { Screen } from "./screen.js";

/** What the overlay is given for a world in depth, where flat outlines would be out of place. */
const IN_DEPTH: Scene = { width: 800, height: 480, background: "#000000", items: [] };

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
  /** Whether the chosen screen is the one in three dimensions. */
  isInDepth(): boolean;
  /** Goes back to the canvas, if the chosen screen draws no games. */
  expectGame(): void;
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
    show(scene, () => screen.renderer.render(scene));
  }

  function renderInDepth(scene: DepthScene): void {
    show(IN_DEPTH, () => screen.renderer.renderInDepth?.(scene));
  }

  function show(scene: Scene, draw: () => void): void {
    if (scene.width !== shown?.width || scene.height !== shown.height)
      byId("play").style.setProperty("--shape", String(scene.width / scene.height));
    shown = scene;
    draw();
    refresh();
  }

  function refresh(): void {
    if (shown) onScene(shown, screen.picture);
  }

  function connect(next: Screen): void {
    screen = next;
    const renderer = { render, ...(next.renderer.renderInDepth && { renderInDepth }), dispose() {} };
    onDevices({ renderer, input: next.input });
  }

  function swap(open: () => Screen): void {
    screen.dispose();
    connect(open());
  }

  function chooseCanvas(): Screen {
    wanted = "canvas";
    for (const choice of byId("renderer").querySelectorAll("input")) choice.checked = choice.value === wanted;
    return openCanvas(home, definition);
  }

  function fallBack(): Screen {
    warn("This browser has no WebGL, so the world is drawn in two dimensions.");
    return chooseCanvas();
  }

  async function openerOf(kind: string): Promise<() => Screen> {
    if (kind === "terminal") {
      const { openTerminal } = await import("./terminal-screen.js");
      return () => openTerminal(home);
    }
    if (kind !== "three") return chooseCanvas;
    const { openThree } = await import("./three-screen.js");
    return () => openThree(home, onPick) ?? fallBack();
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
      const open = await openerOf(kind);
      if (wanted === kind) swap(open);
    },
    isInDepth: () => wanted === "three",
    expectGame() {
      if (wanted === "three" || screen.renderer.renderInDepth) swap(chooseCanvas);
    },
    refresh,
    focus: () => screen.focus(),
  };
}
