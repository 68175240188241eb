import { createReadStream, existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, parse, relative, sep } from "node:path";
import { coded, Fault } from "../diagnostics/fault.js";
import { reasonOf } from "../diagnostics/wording.js";
import { type Host, tooBig } from "./files.js";
import { createRespeller } from "./respell-on-disk.js";
import { proposePath } from "./spellings.js";

const isUnder = (root: string, path: string): boolean => {
  const way = relative(root, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
};

const isMissing = (error: unknown): boolean =>
  ["ENOENT", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code ?? "");

/** The plain files under `root`. A link is followed only if it ends under `root` or `home`, wherever those really are. */
export function createDiskHost(root: string, home: string, fileBytes: number): Host {
  const isAllowed = (real: string): boolean =>
    [root, home].some((folder) => isUnder(realpathSync.native(folder || "."), real));

  function locate(path: string): string | undefined {
    try {
      const real = realpathSync.native(path);
      if (!isAllowed(real)) {
        throw new Fault(`"${path}" leaves the root folder, "${root || "."}", by a link`, coded("refused-path"));
      }
      // Opening a pipe would wait for ever.
      if (!statSync(real).isFile()) throw new Fault(`"${path}" is not a plain file`, coded("unreadable-file"));
      return real;
    } catch (error) {
      if (isMissing(error)) return undefined;
      throw error;
    }
  }

  const respell = createRespeller((folder) => isAllowed(realpathSync.native(folder)));
  return {
    root,
    contains: (path) => isUnder(root, path),
    exists: async (path) => locate(path) !== undefined,
    respell: (folder, path) => [respell(folder, path)],
    async read(path) {
      const real = locate(path);
      return real === undefined ? undefined : readBounded(real, path, fileBytes);
    },
  };
}

/** The file that the caller named, which may be a pipe. Throws a `Fault`. */
export async function readFirstFile(path: string, fileBytes: number): Promise<Uint8Array> {
  try {
    return await readBounded(path, path, fileBytes);
  } catch (error) {
    if (error instanceof Fault) throw error;
    if (isMissing(error)) throw new Fault(`there is no such file${offerFor(path)}`, coded("missing-file"));
    throw new Fault(`cannot read the file: ${reasonOf(error)}`, coded("unreadable-file"));
  }
}

function offerFor(path: string): string {
  const { root } = parse(path);
  const real = root + createRespeller(() => true)(root, path.slice(root.length).replaceAll(sep, "/"));
  return existsSync(real) ? proposePath(path, real) : "";
}

/** A plain file is read at once: that takes far less time than parsing it, or than starting Node's file threads. */
async function readBounded(path: string, shownAs: string, limit: number): Promise<Uint8Array> {
  // Where there is no status, opening the path gives the reason.
  const status = existsSync(path) ? statSync(path) : undefined;
  if (status?.isDirectory()) throw new Fault("this is a folder; name a file in it", coded("unreadable-file"));
  if (status && status.size > limit) throw tooBig(shownAs, limit);
  if (status?.isFile()) return readFileSync(path);
  // A pipe has no size. One byte past the limit is enough for the load to refuse it.
  return Buffer.concat(await createReadStream(path, { end: limit }).toArray());
}
