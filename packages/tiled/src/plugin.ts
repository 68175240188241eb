import type { Plugin } from "@tagcade/model";
import { readMap } from "./map.js";

/** Reads the maps that Tiled saves, for `<map path>`. Give it to the loader among its `plugins`. */
export const tiled: Plugin = {
  name: "@tagcade/tiled",
  // A world is claimed only to be refused by name.
  readers: [{ gives: "map", endings: [".tmx", ".tmj", ".json", ".xml", ".world"], read: readMap }],
};
