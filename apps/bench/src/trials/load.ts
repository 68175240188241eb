import { loadGame } from "@tagcade/loader";
import type { Round } from "../harness/trial.js";
import { membersOneByOne, shortMembersOneByOne } from "../scenes/xml.js";

export function prepare(members: number, isShort = false): Round {
  const bytes = new TextEncoder().encode((isShort ? shortMembersOneByOne : membersOneByOne)(members));
  return async () => {
    const start = performance.now();
    await loadGame(bytes);
    return { milliseconds: performance.now() - start };
  };
}
