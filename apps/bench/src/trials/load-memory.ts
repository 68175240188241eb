import { loadGame } from "@tagcade/loader";
import { heldBytes, type Round } from "../harness/trial.js";
import { membersOneByOne } from "../scenes/xml.js";

/** Weighed apart from the timing: a forced collection throws compiled code away, which slows a parser severalfold. */
export function prepare(members: number): Round {
  const bytes = new TextEncoder().encode(membersOneByOne(members));
  // The last result is let go only here, so that the collector cannot take it before it is weighed.
  const results: unknown[] = [];
  return async () => {
    results.length = 0;
    const before = heldBytes();
    results.push(await loadGame(bytes));
    return { megabytes: (heldBytes() - before) / 1e6 };
  };
}
