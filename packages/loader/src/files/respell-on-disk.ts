import { readdirSync } from "node:fs";
import { join } from "./paths.js";
import { fold } from "./spellings.js";

/** Gives a function that spells each step of a path from a folder as the disk does. Each folder is listed once. */
export function createRespeller(mayList: (folder: string) => boolean): (folder: string, path: string) => string {
  const listings = new Map<string, ReadonlyMap<string, readonly string[]>>();

  function namesIn(folder: string): ReadonlyMap<string, readonly string[]> {
    const names = new Map<string, string[]>();
    try {
      for (const name of mayList(folder) ? readdirSync(folder).sort() : []) {
        names.set(fold(name), [...(names.get(fold(name)) ?? []), name]);
      }
    } catch {
      // A folder that cannot be listed has nothing to offer.
    }
    return names;
  }

  return (start, path) => {
    const steps: string[] = [];
    for (const step of path.split("/")) {
      const folder = join(start, steps.join("/")) || ".";
      if (!listings.has(folder)) listings.set(folder, namesIn(folder));
      const alike = listings.get(folder)?.get(fold(step)) ?? [];
      steps.push(alike.includes(step) ? step : (alike[0] ?? step));
    }
    return steps.join("/");
  };
}
