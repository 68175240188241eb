import { accessSync, constants, existsSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Failure, reasonOf, UsageError } from "../failure.js";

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

/** Replaces a file in one step, so that it is never seen or left half written. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  const target = resolveLink(path);
  const draft = join(dirname(target), `.tagcade-${process.pid}-${Date.now()}.tmp`);
  try {
    writeFileSync(draft, content, { flag: "wx", flush: true });
    renameSync(draft, target);
  } catch (error) {
    rmSync(draft, { force: true });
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
