import { execFileSync } from "node:child_process";
import { microsecondsEach, type Round } from "../harness/trial.js";

export function prepare(...args: string[]): Round {
  // A bare environment, since extra certificates and the like would slow both sides and flatter the ratio.
  return () => ({ milliseconds: microsecondsEach(() => execFileSync(process.execPath, args, { env: {} })) / 1000 });
}
