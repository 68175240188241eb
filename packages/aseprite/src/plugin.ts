import type { Plugin, ReadContext, SheetFile } from "@tagcade/model";
import { readSprite } from "./file/read-sprite.js";
import { paintFrame } from "./flatten/paint.js";
import { planFrames } from "./flatten/plan.js";

function read(context: ReadContext): SheetFile {
  const sprite = readSprite(context);
  const plans = planFrames(sprite, context);
  return {
    width: sprite.width,
    height: sprite.height,
    durations: sprite.frames.map(({ milliseconds }) => milliseconds / 1000),
    tags: sprite.tags,
    paint: (frame) => paintFrame(sprite, sprite.frames[frame].palette, plans[frame]),
  };
}

/** Reads `.aseprite` and `.ase` files, wherever a sheet or a picture may stand. Give it to the loader among its `plugins`. */
export const aseprite: Plugin = {
  name: "aseprite",
  readers: [{ gives: "sheet", endings: [".aseprite", ".ase"], read }],
};
