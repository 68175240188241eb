import type { Plugin } from "@tagcade/model";
import { readObj } from "./obj/read-obj.js";
import { readMesh } from "./scene/read-mesh.js";
import { readPuppet } from "./scene/read-puppet.js";

/** Reads `.glb` and `.gltf` files as puppets, and those and `.obj` files as gibs' meshes. Give it to the loader among its `plugins`. */
export const gltf: Plugin = {
  name: "gltf",
  readers: [
    { gives: "puppet", endings: [".glb", ".gltf"], read: readPuppet },
    { gives: "mesh", endings: [".glb", ".gltf"], read: readMesh },
    { gives: "mesh", endings: [".obj"], read: readObj },
  ],
};
