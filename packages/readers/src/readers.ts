import type { Plugin, ReadContext, Reader, Readings } from "@tagcade/model";
import { PACKAGES, type ReaderPackage } from "./packages.js";

function standIn({ gives, endings, load }: ReaderPackage): Reader {
  async function read(context: ReadContext): Promise<Readings[keyof Readings]> {
    const reader = (await load()).default.readers?.find((each) => each.gives === gives);
    return reader ? reader.read(context) : context.fail(`its package has no reader of ${gives}s`);
  }
  return { gives, endings, read } as Reader;
}

/** Reads all that Tagcade's own readers do. Give it to the loader first, so that a user's reader of the same ending wins. */
export const readers: Plugin = { name: "readers", readers: PACKAGES.map(standIn) };
