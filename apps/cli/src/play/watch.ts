import { statSync } from "node:fs";

const POLL_MILLISECONDS = 100;

/** Tells of changes to a set of files. */
export interface Watcher {
  /** Watches these too, from how they are now. They need not exist. */
  add(files: Iterable<string>): void;
  close(): void;
}

/**
 * Calls `onChange` after any of the files is saved, never twice at once. It polls, since many editors save by replacing
 * the file, which ends an `fs.watch`, and since network and container folders send no events.
 */
export function watchFiles(onChange: () => Promise<void>, onError: (error: unknown) => void): Watcher {
  const stamps = new Map<string, string>();
  let busy = false;
  const timer = setInterval(async () => {
    if (busy || [...stamps].every(([file, stamp]) => stampOf(file) === stamp)) return;
    for (const file of stamps.keys()) stamps.set(file, stampOf(file));
    busy = true;
    await onChange().catch(onError);
    busy = false;
  }, POLL_MILLISECONDS);
  return {
    add(files) {
      for (const file of files) if (!stamps.has(file)) stamps.set(file, stampOf(file));
    },
    close: () => clearInterval(timer),
  };
}

function stampOf(file: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(file);
    return `${ino} ${size} ${mtimeMs} ${ctimeMs}`;
  } catch {
    return "absent";
  }
}
