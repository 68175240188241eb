import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { Refusal } from "../errors/refusal.js";
import { join } from "../project/paths.js";
import { checkSize, type Given, isLitter } from "./given.js";

/** The files of an archive. The library stops at the size that each declares, so the limits can go by those. */
export async function unzip(archive: Given): Promise<Given[]> {
  const refuse = (error: unknown): never => {
    if (error instanceof Refusal) throw error;
    throw new Refusal(`"${archive.path}" could not be unpacked. ${error instanceof Error ? error.message : error}.`);
  };
  const options = { useWebWorkers: false, checkSignature: true };
  const reader = new ZipReader(new Uint8ArrayReader(await archive.read()), options);
  const files: Given[] = [];
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      const path = join("", entry.filename).normalize();
      if (entry.directory || /\\$/.test(entry.filename) || isLitter(path)) continue;
      const read = (): Promise<Uint8Array> => entry.getData(new Uint8ArrayWriter()).catch(refuse);
      files.push({ path, size: entry.uncompressedSize, isLoose: false, read });
      checkSize(files);
    }
  } catch (error) {
    refuse(error);
  }
  return files;
}
