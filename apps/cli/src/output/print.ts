import { fstatSync, writeSync } from "node:fs";
import { Failure, reasonOf } from "../errors/failure.js";

/** Pieces are gathered to about this many characters for one write. */
const BATCH = 2 ** 16;

const STDOUT = 1;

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

async function write(text: string): Promise<void> {
  if (isClosed) return;
  try {
    const rest = writeAtOnce(Buffer.from(text));
    if (rest.length > 0) await writeToStream(rest);
  } catch (error) {
    if (codeOf(error) !== "EPIPE") throw new Failure(`cannot print the result: ${reasonOf(error)}`);
    isClosed = true;
  }
}

const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

/** Gives what is left for `process.stdout`, which is slow to load: all for a terminal, and what a full pipe did not take. */
function writeAtOnce(bytes: Buffer): Buffer {
  if (process.platform === "win32" || fstatSync(STDOUT).isCharacterDevice()) return bytes;
  try {
    return bytes.subarray(writeSync(STDOUT, bytes));
  } catch (error) {
    if (codeOf(error) === "EAGAIN") return bytes;
    throw error;
  }
}

function writeToStream(bytes: Buffer): Promise<void> {
  // The callback below is told of the same error.
  if (process.stdout.listenerCount("error") === 0) process.stdout.on("error", () => {});
  return new Promise((resolve, reject) => {
    process.stdout.write(bytes, (error) => (error ? reject(error) : resolve()));
  });
}
