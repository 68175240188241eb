import { accessSync, constants, existsSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { Failure, reasonOf, UsageError } from "../errors/failure.js";

/** Fails now if `path` could not be written later, or is one of the files being read. */
export function checkOutput(path: string, inputs: readonly string[]): void {
  if (path === "") throw new UsageError("an output file needs a name");
  const target = resolveLink(path);
  if (inputs.some((input) => resolveLink(input) === target)) {
    throw new UsageError(`cannot write ${path}: it is one of the files being read`);
  }
  try {
    const stats = statSync(target, { throwIfNoEntry: false });
    if (stats ? !stats.isFile() : /[/\\]$/.test(path)) throw new Error("it is not a plain file");
    if (stats) accessSync(target, constants.W_OK);
    accessSync(dirname(target), constants.W_OK);
  } catch (error) {
    throw new Failure(`cannot write ${path}: ${reasonOf(error)}`);
  }
}

/** Pieces are written as they come, so that the whole need never be in memory. */
type Content = string | Uint8Array | AsyncIterable<Uint8Array>;

/** Replaces a file in one step, keeping its mode and owner. It is never seen half written, and a signal leaves no draft. */
export async function replaceFile(path: string, content: Content): Promise<void> {
  const { default: writeFileAtomic } = await import("write-file-atomic");
  const { writeFile } = await import("node:fs/promises");
  const fill = (draft: string): Promise<void> =>
    writeFile(draft, content, { flag: "r+" }).catch((error: unknown) => {
      // The library stops watching for signals before it removes a draft, and a limit on file size sends one just then.
      rmSync(draft, { force: true });
      throw error;
    });
  // The library makes one `write` and ignores its count, so on a full disk it would put a cut-off file in place.
  await writeFileAtomic(path, "", { tmpfileCreated: fill });
}

/** The same, for a command that fails if it cannot. */
export async function writeWhole(path: string, content: Content): Promise<void> {
  try {
    await replaceFile(path, content);
  } catch (error) {
    // Whatever makes the pieces may fail too, which is no fault of the file's.
    if (!(error as NodeJS.ErrnoException).syscall) throw error;
    throw new Failure(`cannot write ${path}: ${reasonOf(error)}`);
  }
}

/** Writes a file only if nothing has its name, and tells whether it did. */
export function writeNew(path: string, content: string | Uint8Array): boolean {
  try {
    writeFileSync(path, content, { flag: "wx" });
    return true;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === "EEXIST") return false;
    if (syscall === "write") rmSync(path, { force: true });
    throw new Failure(`cannot write ${path}: ${reasonOf(error)}`);
  }
}

function resolveLink(path: string): string {
  return existsSync(path) ? realpathSync(path) : path;
}
