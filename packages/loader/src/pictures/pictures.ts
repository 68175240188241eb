import type { BuildContext, PictureDefinition, Size, Source, TreeNode } from "@tagcade/model";
import { coded, Fault } from "../diagnostics/fault.js";
import type { Report } from "../diagnostics/report.js";
import { clip, figure, reasonOf } from "../diagnostics/wording.js";
import type { Files } from "../files/files.js";
import type { Limits } from "../limits/limits.js";
import { type Header, readHeader } from "./header.js";

/** The pictures of one load. All are measured before any is decoded, and a file used twice is one picture. */
export interface Pictures {
  /** Throws a `Fault`. */
  measure(path: string, from: string): ReturnType<BuildContext["readPicture"]>;
  /** The index of the picture that a node's builder measured, in order of first use. -1 if that failed. */
  indexOf(node: TreeNode | undefined): number;
  readonly sizes: readonly Size[];
  decode(): Promise<PictureDefinition[]>;
}

interface Measured extends Header {
  readonly file: string;
  readonly bytes: Uint8Array;
}

const SAVE_PLAINLY = "save it as a PNG, or as an ordinary JPEG";

export function createPictures(files: Files, limits: Limits, report: Report): Pictures {
  const measured = new Map<string, Measured>();
  const indexes = new Map<string, number>();
  const used: (Measured & { readonly source: Source })[] = [];
  let pixels = 0;
  return {
    sizes: used,
    async measure(path, from) {
      const { file, bytes } = await files.need(path, from);
      const header = measured.get(file) ?? readHeader(bytes);
      if (!header?.width || !header.height)
        throw new Fault(`"${file}" is not a PNG or JPEG picture`, coded("bad-picture", path));
      const { width, height } = header;
      if (Math.max(width, height) > limits.side) {
        const message = `"${file}" is ${figure(width)} by ${figure(height)}, past the limit of ${figure(limits.side)} pixels a side`;
        throw new Fault(message, coded("size-limit", path));
      }
      measured.set(file, { ...header, file, bytes });
      return { file, width, height };
    },
    indexOf(node) {
      const picture = measured.get((node?.value as { file?: string } | undefined)?.file ?? "");
      if (!node || !picture) return -1;
      const known = indexes.get(picture.file);
      if (known !== undefined) return known;
      pixels += picture.width * picture.height;
      if (pixels > limits.picturePixels) {
        const message = `with "${picture.file}" the pictures have more pixels than the limit of ${figure(limits.picturePixels)}`;
        report.stop("pixel-limit", node.source, message);
      }
      indexes.set(picture.file, used.length);
      return used.push({ ...picture, source: node.source }) - 1;
    },
    async decode() {
      const definitions: PictureDefinition[] = [];
      for (const picture of used) {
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
