import { Refusal } from "../errors/refusal.js";
import { MOST_FILES } from "../project/stored.js";

const MOST_MEGABYTES = 32;

/** A file that was opened or dropped. */
export interface Given {
  /** With the folders that were opened around it. */
  readonly path: string;
  readonly size: number;
  /** Whether it came by itself, so that nothing tells which folder it belongs in. */
  readonly isLoose: boolean;
  read(): Promise<Uint8Array>;
}

export function givenFile(file: File, inFolder = file.webkitRelativePath): Given {
  const path = (inFolder || file.name).normalize();
  const unreadable = (): never => {
    throw new Refusal(`"${path}" could not be read.`);
  };
  const read = async (): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer().catch(unreadable));
  return { path, size: file.size, isLoose: !path.includes("/"), read };
}

/** What systems and tools leave in folders, and no game reads. */
export const isLitter = (path: string): boolean =>
  /(?:^|\/)(?:\.[^/]+|__MACOSX|node_modules|Thumbs\.db|desktop\.ini)(?:\/|$)/i.test(path);

/** Throws a `Refusal` for files that are too many or too large, before any is read. */
export function checkSize(files: readonly Pick<Given, "size">[]): void {
  if (files.length > MOST_FILES) throw new Refusal(`That is more than the limit of ${MOST_FILES} files.`);
  if (files.reduce((bytes, { size }) => bytes + size, 0) > MOST_MEGABYTES * 2 ** 20)
    throw new Refusal(`That is more than the limit of ${MOST_MEGABYTES} MB for the files opened at once.`);
}
