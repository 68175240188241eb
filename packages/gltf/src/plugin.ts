import type { Plugin } from "@tagcade/model";

export const gltf: Plugin = { name: "gltf", readers: [] };
