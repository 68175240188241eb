import type { WorldDefinition } from "@tagcade/model";
import { checkDefinition } from "../checks/check-definition.js";
import { checkWorld } from "../checks/rig-shape.js";
import { migrateFormat1 } from "../format-1/migration.js";
import { startWorld } from "./start-world.js";
import type { World, WorldOptions } from "./world.js";

/**
 * Starts a world from a definition: the loader's, or one that was stored as JSON.
 *
 * @example
 * const world = createWorld(definition);
 * world.send({ to: "arm.elbow", type: "turn", by: 90 });
 * world.step();
 */
export function createWorld(definition: WorldDefinition, options: WorldOptions = {}): World {
  checkDefinition(definition, "world", checkWorld);
  return startWorld(definition, options, migrateFormat1(definition, options.plugins));
}
