import type { Plugin } from "@tagcade/model";

export const bvh: Plugin = { name: "bvh", readers: [] };
