import process from "node:process";

/**
 * Bits of colour. Node answers "none" for any terminal that is not on its short list, such as `alacritty` and `foot`.
 * Those have 256 colours at least, so it is asked again about such a terminal, with only the player's own settings.
 */
export function colorDepthOf(output: NodeJS.WriteStream): number {
  const { FORCE_COLOR, NO_COLOR, NODE_DISABLE_COLORS } = process.env;
  const depth = output.getColorDepth();
  if (depth > 1) return depth;
  return output.getColorDepth({ FORCE_COLOR, NO_COLOR, NODE_DISABLE_COLORS, TERM: "xterm-256color" });
}
