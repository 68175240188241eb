import type { Progress } from "@tagcade/explore";
import { count } from "./summary.js";

/** One line that is written over as a search goes on. */
export interface StatusLine {
  show(progress: Progress): void;
  clear(): void;
}

const ERASE = "\r\x1b[K";

/** It shows only on a terminal. It quotes nothing from the file, so its length is its width. */
export function createStatusLine(stream: NodeJS.WriteStream, reach: string | undefined, avoided: number): StatusLine {
  if (!stream.isTTY || process.env.TERM === "dumb") return { show() {}, clear() {} };
  return {
    show({ seconds, steps, states, neverRan }) {
      const reached = states.filter((state) => state.reached).length;
      const parts = [
        `${Math.floor(seconds)} s`,
        `${reached} of ${states.length - avoided} states`,
        count(steps, "step"),
      ];
      if (reach === undefined) parts.push(`${count(neverRan.length, "rule")} to go`);
      // A line that wrapped could not be written over.
      stream.write(ERASE + `${parts.join(", ")}. Ctrl+C stops.`.slice(0, (stream.columns || 80) - 1));
    },
    clear: () => void stream.write(ERASE),
  };
}
