import type { WorldDefinition } from "@tagcade/model";
import { startWorld } from "./start-world.js";
import type { World, WorldOptions } from "./world.js";

/** Starts a world as `createWorld` does. It trusts the definition, and reads the latest format only. */
export const createLeanWorld = (definition: WorldDefinition, options: WorldOptions = {}): World =>
  startWorld(definition, options);
