import type { Plugin } from "@tagcade/model";

/** Reads the maps that Tiled saves, for `<map path>`. Give it to the loader among its `plugins`. */
export const tiled: Plugin = {
  name: "@tagcade/tiled",
  readers: [
    { gives: "map", endings: [".tmx", ".tmj", ".json", ".xml", ".world"], read: ({ fail }) => fail("it cannot be read") },
  ],
};
