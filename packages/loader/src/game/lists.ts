import type { List } from "@tagcade/model";
import { figure } from "../diagnostics/wording.js";
import type { ExpandedGame } from "./expanded-game.js";

/** In all the lists of a game. Each snapshot copies them. */
const MOST_ITEMS = 1_000_000;

export function defineLists({ scope, starting, report }: ExpandedGame): List[] {
  let total = 0;
  return [...scope.lists].map(([name, { node, items }]) => {
    const size = starting.lengthOf({ op: "name", name }, node);
    total += size || 0;
    if (total > MOST_ITEMS)
      report.stop(
        "size-limit",
        node.source,
        `with this one the lists have more items than the limit of ${figure(MOST_ITEMS)}`,
      );
    return { name, size, items: items.map((item) => starting.value(item)), source: node.source };
  });
}
