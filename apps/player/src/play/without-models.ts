import type { GameDefinition, WorldDefinition } from "@tagcade/model";

/** A definition for a page that draws in two dimensions. It runs the same, and has the same hash. */
export function withoutModels(definition: GameDefinition | WorldDefinition): GameDefinition | WorldDefinition {
  if (definition.kind !== "world" || !definition.models) return definition;
  const { models: _, ...flat } = definition;
  return flat;
}
