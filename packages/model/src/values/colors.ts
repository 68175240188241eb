/** A colour as `#rrggbb`, in lower case. In a definition, but never in a scene, it may be `#rrggbbaa`. */
export type Color = string;

/** The colours that a file can name. */
export const COLORS: ReadonlyMap<string, Color> = new Map([
  ["color.black", "#000000"],
  ["color.white", "#ffffff"],
  ["color.red", "#ff0000"],
  ["color.green", "#00ff00"],
  ["color.blue", "#0000ff"],
  ["color.yellow", "#ffff00"],
  ["color.magenta", "#ff00ff"],
  ["color.cyan", "#00ffff"],
  ["color.grey", "#808080"],
  ["color.gray", "#808080"],
  ["color.darkgrey", "#404040"],
  ["color.darkgray", "#404040"],
  ["color.lightgrey", "#c0c0c0"],
  ["color.lightgray", "#c0c0c0"],
  ["color.brown", "#8b4513"],
  ["color.orange", "#ffa500"],
  ["color.purple", "#800080"],
  ["color.darkblue", "#00008b"],
  ["color.darkgreen", "#006400"],
  ["color.forestgreen", "#228b22"],
]);
