import type { BuildContext, PictureDefinition, PictureFile, SheetFile, Size, Source, TreeNode } from "@tagcade/model";
import { coded, Fault } from "../diagnostics/fault.js";
import type { Report } from "../diagnostics/report.js";
import { clip, figure, reasonOf } from "../diagnostics/wording.js";
import type { Files } from "../files/files.js";
import { type Asker, asFault, type Imports } from "../files/imports.js";
import type { Limits } from "../limits/limits.js";
import { type Header, readHeader } from "./header.js";

/** The pictures of one load. All are measured before any is decoded, and a file used twice is one picture. */
export interface Pictures {
  /** Throws a `Fault`. */
  measure(path: string, from: string, warn: BuildContext["warn"]): Promise<PictureFile>;
  /** An element of the file `from` that has a reader read something, and so may measure pictures. */
  askerOf(from: string, warn: BuildContext["warn"]): Asker;
  /** The frames of a file that has been measured, if a reader gave it. */
  framesOf(file: string): SheetFile | undefined;
  /** The bytes of a PNG or JPEG file that has been measured. */
  bytesOf(file: string): Uint8Array;
  /** As `indexOf`, for a file that `source` leads to. */
  indexOfFile(file: string, source: Source): number;
  /** The index of the picture that a node's builder measured, in order of first use. -1 if that failed. */
  indexOf(node: TreeNode | undefined): number;
  /** The index of a picture that no file holds. One that is added again is still one picture. */
  add(made: MadePicture, source: Source): number;
  readonly sizes: readonly Size[];
  /** The bytes of each picture's file, where it has one. */
  files(): (Uint8Array | undefined)[];
  decode(): Promise<PictureDefinition[]>;
}

/** A picture that the loader makes. */
export interface MadePicture extends Size {
  /** What a message calls it. */
  readonly label: string;
  /** Red, green, blue and straight alpha. It is called only once every limit is known to hold. */
  paint(): Uint8Array | Promise<Uint8Array>;
}

interface Measured extends Header {
  readonly file: string;
  readonly bytes: Uint8Array;
}

const SAVE_PLAINLY = "save it as a PNG, or as an ordinary JPEG";

export function createPictures(files: Files, imports: Imports, limits: Limits, report: Report): Pictures {
  const measured = new Map<string, Measured | MadePicture>();
  const indexes = new Map<string | MadePicture, number>();
  const used: ((Measured | MadePicture) & { readonly source: Source })[] = [];
  let pixels = 0;

  function add(picture: Measured | MadePicture, source: Source): number {
    const key = "file" in picture ? picture.file : picture;
    const known = indexes.get(key);
    if (known !== undefined) return known;
    pixels += picture.width * picture.height;
    if (pixels > limits.picturePixels) {
      const label = "file" in picture ? `"${picture.file}"` : picture.label;
      const message = `with ${label} the pictures have more pixels than the limit of ${figure(limits.picturePixels)}`;
      report.stop("pixel-limit", source, message);
    }
    indexes.set(key, used.length);
    return used.push({ ...picture, source }) - 1;
  }

  async function readOwn(path: string, from: string): Promise<[file: string, Measured | MadePicture]> {
    const { file, bytes } = await files.need(path, from);
    const header = readHeader(bytes);
    if (!header?.width || !header.height)
      throw new Fault(`"${file}" is not a PNG or JPEG picture`, coded("bad-picture", path));
    return [file, { ...header, file, bytes }];
  }

  function askerOf(from: string, warn: BuildContext["warn"]): Asker {
    return { from, warn, readPicture: (path, holder) => measure(path, holder, warn) };
  }

  async function readFirstFrame(path: string, from: string, warn: BuildContext["warn"]): ReturnType<typeof readOwn> {
    const file = await imports.read("sheet", path, askerOf(from, warn));
    const sheet = imports.get("sheet", file) as SheetFile;
    return [file, { label: `"${file}"`, width: sheet.width, height: sheet.height, paint: () => sheet.paint(0) }];
  }

  async function measure(path: string, from: string, warn: BuildContext["warn"]): Promise<PictureFile> {
    const [file, picture] = await (imports.claims("sheet", path) ? readFirstFrame : readOwn)(path, from, warn);
    const { width, height } = picture;
    if (Math.max(width, height) > limits.side) {
      const message = `"${file}" is ${figure(width)} by ${figure(height)}, past the limit of ${figure(limits.side)} pixels a side`;
      throw new Fault(message, coded("size-limit", path));
    }
    if (!measured.has(file)) measured.set(file, picture);
    return { file, width, height };
  }

  function indexOfFile(file: string, source: Source): number {
    const picture = measured.get(file);
    return picture ? add(picture, source) : -1;
  }

  async function paint(picture: MadePicture, source: Source): Promise<PictureDefinition[]> {
    const { toBase64 } = await import("@exodus/bytes/base64.js");
    const { label, width, height } = picture;
    try {
      return [{ width, height, pixels: toBase64((await picture.paint()) as Uint8Array<ArrayBuffer>) }];
    } catch (error) {
      const { message, details } = asFault(error, label.replaceAll('"', ""));
      report.addAs("error", details.code ?? "bad-import", source, message, details.near);
      return [];
    }
  }

  return {
    add,
    measure,
    askerOf,
    indexOfFile,
    sizes: used,
    bytesOf: (file) => (measured.get(file) as Measured).bytes,
    framesOf: (file) => imports.get("sheet", file),
    files: () => used.map((picture) => ("bytes" in picture ? picture.bytes : undefined)),
    indexOf: (node) => (node ? indexOfFile((node.value as PictureFile | undefined)?.file ?? "", node.source) : -1),
    async decode() {
      const definitions: PictureDefinition[] = [];
      for (const picture of used) {
        if ("paint" in picture) {
          definitions.push(...(await paint(picture, picture.source)));
          continue;
        }
        const { decodePicture } = await import("./decode.js");
        const rare = picture.rarity && `"${picture.file}" is a JPEG with ${picture.rarity}`;
        try {
          definitions.push(await decodePicture(picture.bytes, picture));
          if (rare) report.add("misread-picture", picture.source, `${rare}, so its colours are wrong; ${SAVE_PLAINLY}`);
        } catch (error) {
          const message = `"${picture.file}" cannot be decoded (${clip(reasonOf(error))}); it may be cut off, so save it again`;
          report.add("bad-picture", picture.source, rare ? `${rare}; ${SAVE_PLAINLY}` : message);
        }
      }
      return definitions;
    },
  };
}
