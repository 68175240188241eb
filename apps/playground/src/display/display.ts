import type { Devices, Scene, SceneItem } from "@tagcade/core";
import type { DepthScene, GameDefinition, WorldDefinition } from "@tagcade/model";
import { byId } from "../page/dom.js";
import { warn } from "../page/notices.js";
import { openCanvas } from "./canvas-screen.js";
import { itemAt, type Picked } from "./pick.js";
import type { Screen } from "./screen.js";

/** What the overlay is given for a world in depth, where flat outlines would be out of place. */
const IN_DEPTH: Scene = { width: 800, height: 480, background: "#000000", items: [] };

const shifted = (item: SceneItem, x: number, y: number): SceneItem =>
  item.kind === "line"
    ? { ...item, x1: item.x1 + x, y1: item.y1 + y, x2: item.x2 + x, y2: item.y2 + y }
    : { ...item, x: item.x + x, y: item.y + y };

export interface DisplayListeners {
  /** A scene has been drawn, and fills `picture`. */
  onScene(scene: Scene, picture: Element): void;
  /** Something was pressed. In depth, that is only told afterwards, and with no event. */
  onPick(picked: Picked, event?: PointerEvent): void;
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
  /** How many of the scene's pixels one of the page's is. */
  scale(): number;
  /** Draws the last scene again, with one object's items somewhere else. */
  shift(name: string, x: number, y: number): void;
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

  function pick(event: PointerEvent): void {
    const { clientX, clientY, button } = event;
    if (!shown || button !== 0) return;
    const { left, top, width, height } = screen.picture.getBoundingClientRect();
    const item = itemAt(shown, ((clientX - left) / width) * shown.width, ((clientY - top) / height) * shown.height);
    if (item) onPick(item, event);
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
    scale: () => (shown?.width ?? 0) / screen.picture.getBoundingClientRect().width,
    shift(name, x, y) {
      if (!shown) return;
      const scene = { ...shown, items: shown.items.map((item) => (item.name === name ? shifted(item, x, y) : item)) };
      screen.renderer.render(scene);
      onScene(scene, screen.picture);
    },
    focus: () => screen.focus(),
  };
}
