/** Browsers may give a smaller buffer than is asked for past this many pixels a side. */
const LONGEST = 4096;

/** Follows the size that the page gives a canvas. */
export interface CanvasSize {
  /** The width and the height that it covers on the screen. */
  inPixels(): [number, number];
  /** Puts the canvas back as it was. */
  dispose(): void;
}

export function watchSize(canvas: HTMLCanvasElement, onChange: () => void): CanvasSize {
  const { style } = canvas;
  const { contain, containIntrinsicSize, aspectRatio } = style;
  // three.js sets all three.
  const attributes = ["width", "height", "data-engine"].map((name) => [name, canvas.getAttribute(name)] as const);
  const natural =
    canvas.hasAttribute("width") && canvas.hasAttribute("height") ? [canvas.width, canvas.height] : [800, 480];
  // With no size from CSS it would be laid out as big as its buffer, and the two would chase each other.
  if (!/^\d/.test(getComputedStyle(canvas).aspectRatio)) style.aspectRatio = natural.join(" / ");
  Object.assign(style, { contain: "size", containIntrinsicSize: `${natural[0]}px ${natural[1]}px` });

  let shown = [canvas.clientWidth, canvas.clientHeight];
  function inPixels(): [number, number] {
    const [width, height] = shown.every((side) => side > 0) ? shown : natural;
    const density = Math.min(devicePixelRatio, LONGEST / width, LONGEST / height);
    return [Math.round(width * density) || 1, Math.round(height * density) || 1];
  }

  const observer = new ResizeObserver(([{ contentRect }]) => {
    shown = [contentRect.width, contentRect.height];
    onChange();
  });
  observer.observe(canvas);

  const watching = new AbortController();
  /** Moving to another screen changes the density and not the size. */
  function watchDensity(): void {
    const onDensity = (): void => {
      watchDensity();
      onChange();
    };
    const options = { once: true, signal: watching.signal };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onDensity, options);
  }
  watchDensity();

  return {
    inPixels,
    dispose() {
      observer.disconnect();
      watching.abort();
      Object.assign(style, { contain, containIntrinsicSize, aspectRatio });
      for (const [name, value] of attributes) {
        if (value === null) canvas.removeAttribute(name);
        else canvas.setAttribute(name, value);
      }
    },
  };
}
