/** Gives a function that tells whether any of the canvas is in view, and calls `onChange` when that may have changed. */
export function watchSight(
  canvas: HTMLElement,
  view: Window,
  onChange: () => void,
  signal: AbortSignal,
): () => boolean {
  // The observer also sees what a scrolling box or a frame hides, but first reports after the next refresh.
  let reported: boolean | undefined;
  const observer = new IntersectionObserver((entries) => {
    reported = entries.at(-1)?.isIntersecting;
    onChange();
  });
  observer.observe(canvas);
  signal.addEventListener("abort", () => observer.disconnect());

  function isInWindow(): boolean {
    const { left, top, right, bottom } = canvas.getBoundingClientRect();
    return right > 0 && bottom > 0 && left < view.innerWidth && top < view.innerHeight;
  }

  return () => reported ?? isInWindow();
}
