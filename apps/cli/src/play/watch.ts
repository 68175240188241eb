import { unwatchFile, watchFile } from "node:fs";

const POLL_MILLISECONDS = 100;

/** Tells of changes to a set of files. */
export interface Watcher {
  /** Watches these too. */
  add(files: Iterable<string>): void;
  close(): void;
}

/**
 * Calls `onChange` after any of the files is saved, never twice at once. It polls, since many editors save by replacing
 * the file, which ends an `fs.watch`, and since network and container folders send no events.
 */
export function watchFiles(onChange: () => Promise<void>, onError: (error: unknown) => void): Watcher {
  const watched = new Set<string>();
  let queue = Promise.resolve();
  let waiting = false;
  let closed = false;
  const changed = (): void => {
    if (waiting) return;
    waiting = true;
    queue = queue
      .then(() => {
        waiting = false;
        return closed ? undefined : onChange();
      })
      .catch(onError);
  };
  return {
    add(files) {
      for (const file of files) {
        if (!closed && !watched.has(file)) watchFile(file, { interval: POLL_MILLISECONDS }, changed);
        watched.add(file);
      }
    },
    close() {
      closed = true;
      for (const file of watched) unwatchFile(file, changed);
    },
  };
}
