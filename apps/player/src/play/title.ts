import type { GameDefinition, WorldDefinition } from "@tagcade/model";

export function titleOf(definition: GameDefinition | WorldDefinition): string {
  return (definition.kind === "world" ? definition.name : definition.window.name) || "Tagcade";
}
