import type { BuildContext, PictureFile, Plugin, ReadContext, ReaderOf, Readings } from "@tagcade/model";
import { coded, Fault } from "../diagnostics/fault.js";
import { list, quote, reasonOf } from "../diagnostics/wording.js";
import type { Limits } from "../limits/limits.js";
import type { Files, FoundFile } from "./files.js";

/** An element that names a file: where it stands, and how to warn of it. */
export interface Asker {
  readonly from: string;
  readonly warn: BuildContext["warn"];
  readPicture(path: string, from: string): Promise<PictureFile>;
}

/** The files of other programs in one load. Each is read once, by a plug-in's reader. */
export interface Imports {
  /** Whether a file of that name is for a reader, even one that the program left out. */
  claims(gives: keyof Readings, path: string): boolean;
  /** Whether a reader that the program gave claims it. */
  canRead(gives: keyof Readings, path: string): boolean;
  /** Gives the name of the file that was read, which is `given` if that is. Throws a `Fault`. */
  read(gives: keyof Readings, path: string, asker: Asker, given?: FoundFile): Promise<string>;
  /** What came of reading a file. */
  get<Gives extends keyof Readings>(gives: Gives, file: string): Readings[Gives] | undefined;
}

/** Tagcade's own readers, so that a program which left one out can be told. */
const PACKAGES: readonly { gives: keyof Readings; name: string; endings: readonly string[] }[] = [
  { gives: "map", name: "@tagcade/tiled", endings: [".tmx", ".tmj", ".json"] },
  { gives: "sheet", name: "@tagcade/aseprite", endings: [".aseprite", ".ase"] },
  { gives: "puppet", name: "@tagcade/gltf", endings: [".glb", ".gltf"] },
  { gives: "puppet", name: "@tagcade/bvh", endings: [".bvh"] },
];

const claiming =
  (gives: keyof Readings, path: string) =>
  (each: { gives: string; endings: readonly string[] }): boolean =>
    each.gives === gives && each.endings.some((ending) => path.toLowerCase().endsWith(ending));

export function createImports(plugins: readonly Plugin[], files: Files, limits: Limits): Imports {
  const readings = new Map<string, Promise<void>>();
  const results = new Map<string, unknown>();
  const readers = (): readonly ReaderOf<keyof Readings>[] => plugins.flatMap((plugin) => plugin.readers ?? []);

  function refuse(gives: keyof Readings, path: string): never {
    const lacked = PACKAGES.find(claiming(gives, path))?.name;
    const endings = [...PACKAGES, ...readers()].flatMap((each) => (each.gives === gives ? each.endings : []));
    const message = lacked
      ? `to read ${quote(path)}, install ${lacked} and give it to the loader among its plugins`
      : `${quote(path)} has no ending that any ${gives} reader claims: those are ${list([...new Set(endings)], "and")}`;
    throw new Fault(message, coded("missing-reader", path));
  }

  return {
    claims: (gives, path) => [...PACKAGES, ...readers()].some(claiming(gives, path)),
    canRead: (gives, path) => readers().some(claiming(gives, path)),
    get: (gives, file) => results.get(`${gives} ${file}`) as Readings[typeof gives] | undefined,
    async read(gives, path, asker, given) {
      const reader = readers().findLast(claiming(gives, path)) ?? refuse(gives, path);
      const { file, bytes } = given ?? (await files.need(path, asker.from));
      const key = `${gives} ${file}`;
      const read = async (): Promise<void> =>
        void results.set(key, await reader.read({ ...contextOf(file, path, files, asker), file, bytes, limits }));
      const reading = readings.get(key) ?? read().catch((error) => Promise.reject(asFault(error, file)));
      readings.set(key, reading);
      await reading;
      return file;
    },
  };
}

/** What a reader threw, as an error that names the file. */
export const asFault = (error: unknown, file: string): Fault =>
  error instanceof Fault ? error : new Fault(`cannot read "${file}": ${reasonOf(error)}`, coded("bad-import"));

function contextOf(
  own: string,
  near: string,
  files: Files,
  { warn, readPicture }: Asker,
): Omit<ReadContext, "file" | "bytes" | "limits"> {
  const about = (message: string, file = own): string =>
    `in "${file}"${file === own ? "" : `, which "${own}" uses`}: ${message}`;
  const blaming =
    (from: string) =>
    (error: unknown): never => {
      throw error instanceof Fault ? new Fault(about(error.message, from), { ...error.details, near }) : error;
    };
  return {
    open: (path, from) => files.need(path, from).catch(blaming(from)),
    readPicture: (path, from) => readPicture(path, from).catch(blaming(from)),
    fail(message, { code = "bad-import", file } = {}) {
      throw new Fault(about(message, file), { code, near });
    },
    // Of one code, an element keeps one warning for each `near`.
    warn: (message, { code = "partial-import", file } = {}) => warn(about(message, file), { code, near: message }),
  };
}
