import type { Game } from "@tagcade/core";
import { formatNumber } from "@tagcade/model";
import { table } from "./table.js";

/** The active objects, for a person to read. */
export function* objectTable(game: Game): Generator<string> {
  const rows = game
    .findAll()
    .filter(({ active }) => active)
    .map(({ name, x, y, vx, vy, text, variables }) => {
      const values = Object.entries(variables).map(([variable, value]) => `${variable}=${formatNumber(value)}`);
      return [name, ...[x, y, vx, vy].map(formatNumber), [...(text ? [`"${text}"`] : []), ...values].join(" ")];
    });
  if (rows.length === 0) return;
  yield "\n";
  yield* table([["ACTIVE", "X", "Y", "VX", "VY", "TEXT AND VARIABLES"], ...rows]);
}
