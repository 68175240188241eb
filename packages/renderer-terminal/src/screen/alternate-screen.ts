import type { OutputStream } from "../streams/streams.js";

// Wrapping is off so that writing the last cell cannot scroll the picture.
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE = "\x1b[?2026l\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";

const holders = new WeakMap<OutputStream, Set<object>>();

/**
 * Keeps `output` on its alternate screen until every holder has called the result. Each screen has its own keyboard
 * modes, so an input must undo them before the screen is left, even if the renderer is disposed of first.
 */
export function holdAlternateScreen(output: OutputStream): () => void {
  const all = holders.get(output) ?? new Set();
  const holder = {};
  holders.set(output, all.add(holder));
  if (all.size === 1) output.write(ENTER);
  return () => {
    if (all.delete(holder) && all.size === 0) output.write(LEAVE);
  };
}
