import type { Plugin, PuppetFile, ReadContext } from "@tagcade/model";
import { readHierarchy } from "./hierarchy.js";
import { readMotion } from "./motion.js";
import { createWords } from "./words.js";

function read(context: ReadContext): PuppetFile {
  const words = createWords(context);
  const bones = readHierarchy(words, context);
  return { joints: bones.map(({ channels, ...joint }) => joint), clips: [readMotion(words, bones, context)] };
}

/** Reads `.bvh` files, wherever a `.puppet` file may stand. Give it to the loader among its `plugins`. */
export const bvh: Plugin = { name: "bvh", readers: [{ gives: "puppet", endings: [".bvh"], read }] };
