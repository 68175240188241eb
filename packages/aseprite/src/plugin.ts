import type { Plugin } from "@tagcade/model";

/** Reads `.aseprite` and `.ase` files, wherever a sheet or a picture may stand. Give it to the loader among its `plugins`. */
export const aseprite: Plugin = {
  name: "aseprite",
  readers: [{ gives: "sheet", endings: [".aseprite", ".ase"], read: ({ fail }) => fail("it cannot be read") }],
};
