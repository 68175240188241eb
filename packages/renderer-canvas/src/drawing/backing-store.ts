import type { Scene } from "@tagcade/model";
import { contentBox, zoomOf } from "./content-box.js";

/** Keeps one pixel of a canvas element to each pixel of the screen that it covers. */
export interface BackingStore {
  /** Sizes the canvas to show this scene. */
  fit(scene: Scene): void;
  dispose(): void;
}

/** Browsers refuse to draw on a canvas much bigger than this a side. */
const LONGEST = 8192;

const SIDES = ["width", "height"] as const;

export function createBackingStore(canvas: HTMLCanvasElement, view: Window, redraw: () => void): BackingStore {
  const { style } = canvas;
  const before = {
    contain: style.contain,
    containIntrinsicSize: style.containIntrinsicSize,
    aspectRatio: style.aspectRatio,
  };
  const attributes = SIDES.map((name) => [name, canvas.getAttribute(name)] as const);
  const ownSize = attributes.every(([, value]) => value) ? { width: canvas.width, height: canvas.height } : undefined;
  const hasOwnShape = /^\d/.test(view.getComputedStyle(canvas).aspectRatio);
  let natural = { width: 0, height: 0 };
  /** In CSS pixels. */
  let shown = natural;
  /** In the screen's pixels, as the browser has snapped the canvas to them. That depends on where it stands, too. */
  let covered: ResizeObserverSize | undefined;
  let density: MediaQueryList | undefined;

  const observer = new ResizeObserver((entries) => {
    shown = entries.at(-1)?.contentRect ?? shown;
    covered = entries.at(-1)?.devicePixelContentBoxSize?.[0];
    redraw();
  });

  /** Zooming, or moving to another screen, changes the pixel ratio and perhaps not the size. */
  function watchDensity(): void {
    density = view.matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`);
    density.addEventListener("change", onDensity, { once: true });
  }

  function onDensity(): void {
    watchDensity();
    redraw();
  }

  // Safari has no device-pixel box, and throws if it is asked for one.
  const hasDeviceBox = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
  observer.observe(canvas, { box: hasDeviceBox ? "device-pixel-content-box" : "content-box" });
  watchDensity();
  return {
    fit(scene) {
      const { width, height } = ownSize ?? scene;
      if (width !== natural.width || height !== natural.height) {
        natural = { width, height };
        // A canvas with no CSS size is laid out as big as its backing store, and the two would chase each other.
        // Containment gives it a natural size of its own, which any CSS of the page still overrides.
        style.contain = "size";
        style.containIntrinsicSize = `${width}px ${height}px`;
        if (!hasOwnShape) style.aspectRatio = `${width} / ${height}`;
        shown = contentBox(canvas, view);
      }
      const size = shown.width > 0 && shown.height > 0 ? shown : natural;
      const ratio = Math.min(view.devicePixelRatio * zoomOf(canvas), LONGEST / size.width, LONGEST / size.height);
      const snapped = { width: covered?.inlineSize ?? 0, height: covered?.blockSize ?? 0 };
      // The box is no use if it is out of date, over the limit, or blind to a density that developer tools emulate.
      const isSnapped = SIDES.every((side) => Math.abs(snapped[side] - size[side] * ratio) < 1 + ratio / 2);
      for (const side of SIDES) {
        const pixels = Math.max(1, isSnapped ? snapped[side] : Math.round(size[side] * ratio));
        if (canvas[side] !== pixels) canvas[side] = pixels;
      }
    },
    dispose() {
      observer.disconnect();
      density?.removeEventListener("change", onDensity);
      Object.assign(style, before);
      for (const [name, value] of attributes) {
        if (value === null) canvas.removeAttribute(name);
        else canvas.setAttribute(name, value);
      }
    },
  };
}
