import { loadGame } from "@tagcade/loader";
import type { Round } from "../harness/trial.js";
import { membersOneByOne } from "../scenes/xml.js";

export function prepare(members: number): Round {
  const bytes = new TextEncoder().encode(membersOneByOne(members));
  return async () => {
    const start = performance.now();
    await loadGame(bytes);
    return { milliseconds: performance.now() - start };
  };
}
