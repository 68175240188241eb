import { coded, Fault } from "../diagnostics/fault.js";
import { showInvisible } from "../diagnostics/invisible.js";
import { figure, list, quote, reasonOf } from "../diagnostics/wording.js";
import { isAnchored, join } from "./paths.js";
import { proposePath } from "./spellings.js";

/** No file system takes a longer path. */
const LONGEST_PATH = 4096;

/** Where files come from. */
export interface Host {
  /** The folder that no path may leave. */
  readonly root: string;
  contains(path: string): boolean;
  /** Undefined if there is no such file. It may throw a `Fault`. */
  read(path: string): Promise<Uint8Array | undefined>;
  /** As `read`, with no bytes. */
  exists(path: string): Promise<boolean>;
  /** The other spellings of a path from a folder under which its file may be. */
  respell(folder: string, path: string): string[];
}

/** What came of looking for a file. */
export interface FileLookup {
  readonly found: boolean;
  /** The end of a message that names the file that was probably meant, or nothing. */
  readonly offer: string;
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
  /** As `find`, but it does not read the file, which may so be of any size. */
  lookFor(path: string, from: string): Promise<FileLookup>;
  found(): string[];
  tried(): string[];
}

export function createFiles(host: Host, fileBytes: number): Files {
  const reads = new Map<string, Promise<Uint8Array | undefined>>();
  const looks = new Map<string, Promise<boolean>>();
  const tried = new Set<string>();
  const found = new Set<string>();

  async function ask<Answer>(file: string, question: (file: string) => Promise<Answer>): Promise<Answer> {
    try {
      return await question(file);
    } catch (error) {
      if (error instanceof Fault) throw error;
      throw new Fault(`cannot read ${quote(file)}: ${reasonOf(error)}`, coded("unreadable-file"));
    }
  }

  function exists(file: string): Promise<boolean> {
    const look = looks.get(file) ?? ask(file, host.exists);
    looks.set(file, look);
    return look;
  }

  const foldersOf = (from: string): string[] => [join(from, ".."), host.root];

  function candidates(written: string, from: string): string[] {
    const path = written.replaceAll("\\", "/");
    const refuse = (why: string): Fault => new Fault(`the path "${written}" ${why}`, coded("refused-path", written));
    if (path.length > LONGEST_PATH) throw new Fault(`the path ${quote(path)} is too long`, coded("refused-path"));
    if (isAnchored(path)) throw refuse("is absolute or a URL; write it relative to this file");
    const inside = foldersOf(from)
      .map((folder) => join(folder, path))
      .filter((file) => host.contains(file));
    if (inside.length === 0) throw refuse(`leaves the root folder, "${host.root || "."}"; move the file into it`);
    return [...new Set(inside)];
  }

  async function find(path: string, from: string): Promise<FoundFile | undefined> {
    for (const file of candidates(path, from)) {
      tried.add(file);
      if (!reads.has(file)) reads.set(file, ask(file, host.read));
      const bytes = await reads.get(file);
      if (!bytes) continue;
      if (bytes.length > fileBytes) throw tooBig(file, fileBytes);
      found.add(file);
      return { file, bytes };
    }
    return undefined;
  }

  /** The end of a message about a missing file: the file that is there under another spelling, if one is. */
  async function offer(written: string, from: string): Promise<string> {
    const path = written.replaceAll("\\", "/");
    for (const folder of foldersOf(from)) {
      for (const other of host.respell(folder, path)) {
        const file = join(folder, other);
        const isAllowed = !isAnchored(other) && host.contains(file);
        if (isAllowed && (await exists(file).catch(() => false))) return proposePath(path, other);
      }
    }
    return "";
  }

  return {
    find,
    async need(path, from) {
      const file = await find(path, from);
      if (file) return file;
      const places = list(
        candidates(path, from).map((each) => `"${each}"`),
        "and",
      );
      const fix = (await offer(path, from)) || `; looked for ${places}`;
      throw new Fault(`there is no file "${showInvisible(path)}"${fix}`, coded("missing-file", path));
    },
    async lookFor(path, from) {
      for (const file of candidates(path, from)) {
        tried.add(file);
        if (!(await exists(file))) continue;
        found.add(file);
        return { found: true, offer: "" };
      }
      return { found: false, offer: await offer(path, from) };
    },
    found: () => [...found].sort(),
    tried: () => [...tried].sort(),
  };
}

export function tooBig(file: string, limit: number): Fault {
  const size = limit % 2 ** 20 === 0 ? `${limit / 2 ** 20} MB` : `${figure(limit)} bytes`;
  return new Fault(`"${file}" is larger than the limit of ${size} for a file`, coded("file-limit"));
}
