import { Failure, reasonOf } from "../errors/failure.js";

/** Pieces are gathered to about this many characters for one write. */
const BATCH = 2 ** 16;

/** Set once a reader such as `head` has had all that it wants. The command still writes its files and gives its status. */
let isClosed = false;

/** Prints one line of results. */
export function print(line: string): Promise<void> {
  return write(`${line}\n`);
}

/**
 * Prints text as it is made, so that neither a long result nor a slow reader piles it up in memory. It stops asking for
 * more once the reader has gone.
 */
export async function printAll(pieces: Iterable<string>): Promise<void> {
  let batch = "";
  try {
    for (const piece of pieces) {
      batch += piece;
      if (batch.length < BATCH) continue;
      const full = batch;
      batch = "";
      await write(full);
      if (isClosed) return;
    }
  } finally {
    if (batch) await write(batch);
  }
}

function write(text: string): Promise<void> {
  if (isClosed) return Promise.resolve();
  // The callback below is told of the same error.
  if (process.stdout.listenerCount("error") === 0) process.stdout.on("error", () => {});
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error) => {
      if ((error as NodeJS.ErrnoException | undefined)?.code === "EPIPE") isClosed = true;
      if (error && !isClosed) reject(new Failure(`cannot print the result: ${reasonOf(error)}`));
      else resolve();
    });
  });
}
