import { Failure, reasonOf } from "../failure.js";

/** Pieces are gathered to about this many characters for one write. */
const BATCH = 2 ** 16;

/** Prints one line of results. */
export function print(line: string): Promise<void> {
  return write(`${line}\n`);
}

/** Prints text as it is made, so that neither a long result nor a slow reader piles it up in memory. */
export async function printAll(pieces: Iterable<string>): Promise<void> {
  let batch = "";
  try {
    for (const piece of pieces) {
      batch += piece;
      if (batch.length < BATCH) continue;
      const full = batch;
      batch = "";
      await write(full);
    }
  } finally {
    if (batch) await write(batch);
  }
}

function write(text: string): Promise<void> {
  // The callback below is told of the same error.
  if (process.stdout.listenerCount("error") === 0) process.stdout.on("error", () => {});
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error) => {
      // A reader such as `head` has had all that it wants.
      if ((error as NodeJS.ErrnoException | undefined)?.code === "EPIPE") process.exit();
      if (error) reject(new Failure(`cannot print the result: ${reasonOf(error)}`));
      else resolve();
    });
  });
}
