import { coded, Fault } from "../diagnostics/fault.js";
import { figure, list, quote, reasonOf } from "../diagnostics/wording.js";
import { isAnchored, join } from "./paths.js";

/** No file system takes a longer path. */
const LONGEST_PATH = 4096;

/** Where files come from. */
export interface Host {
  /** The folder that no path may leave. */
  readonly root: string;
  contains(path: string): boolean;
  /** Undefined if there is no such file. It may throw a `Fault`. */
  read(path: string): Promise<Uint8Array | undefined>;
}

export interface FoundFile {
  readonly file: string;
  readonly bytes: Uint8Array;
}

/** The files that one load reads, each once. */
export interface Files {
  /** The file that a path written in the file `from` leads to. Throws a `Fault` if it is refused. */
  find(path: string, from: string): Promise<FoundFile | undefined>;
  /** As `find`, but it throws a `Fault` if there is no such file. */
  need(path: string, from: string): Promise<FoundFile>;
  found(): string[];
  tried(): string[];
}

export function createFiles(host: Host, fileBytes: number): Files {
  const reads = new Map<string, Promise<Uint8Array | undefined>>();
  const found = new Set<string>();

  async function read(file: string): Promise<Uint8Array | undefined> {
    try {
      const bytes = await host.read(file);
      if (bytes && bytes.length > fileBytes) throw tooBig(file, fileBytes);
      if (bytes) found.add(file);
      return bytes;
    } catch (error) {
      if (error instanceof Fault) throw error;
      throw new Fault(`cannot read ${quote(file)}: ${reasonOf(error)}`, coded("unreadable-file"));
    }
  }

  function candidates(written: string, from: string): string[] {
    const path = written.replaceAll("\\", "/");
    const refuse = (why: string): Fault => new Fault(`the path "${written}" ${why}`, coded("refused-path", written));
    if (path.length > LONGEST_PATH) throw new Fault(`the path ${quote(path)} is too long`, coded("refused-path"));
    if (isAnchored(path)) throw refuse("is absolute or a URL; write it relative to this file");
    const inside = [join(from, `../${path}`), join(host.root, path)].filter((file) => host.contains(file));
    if (inside.length === 0) throw refuse(`leaves the root folder, "${host.root || "."}"; move the file into it`);
    return [...new Set(inside)];
  }

  async function find(path: string, from: string): Promise<FoundFile | undefined> {
    for (const file of candidates(path, from)) {
      if (!reads.has(file)) reads.set(file, read(file));
      const bytes = await reads.get(file);
      if (bytes) return { file, bytes };
    }
    return undefined;
  }

  return {
    find,
    async need(path, from) {
      const file = await find(path, from);
      if (file) return file;
      const tried = candidates(path, from).map((each) => `"${each}"`);
      throw new Fault(`there is no file "${path}"; looked for ${list(tried, "and")}`, coded("missing-file", path));
    },
    found: () => [...found].sort(),
    tried: () => [...reads.keys()].sort(),
  };
}

export function tooBig(file: string, limit: number): Fault {
  const size = limit % 2 ** 20 === 0 ? `${limit / 2 ** 20} MB` : `${figure(limit)} bytes`;
  return new Fault(`"${file}" is larger than the limit of ${size} for a file`, coded("file-limit"));
}
