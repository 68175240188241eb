import type { Plugin, ReadContext, Reader, Readings } from "@tagcade/model";
import { PACKAGES, type ReaderPackage } from "./packages.js";

function standIn({ gives, endings, load }: ReaderPackage): Reader {
  async function read(context: ReadContext): Promise<Readings[keyof Readings]> {
    const { readers: all = [] } = (await load()).default;
    const reader = all.find((each) => each.gives === gives && each.endings[0] === endings[0]);
    return reader ? reader.read(context) : context.fail(`its package has no reader of ${gives}s`);
  }
  return { gives, endings, read } as Reader;
}

/** Reads all that Tagcade's own readers do. Give it to the loader first, so that a user's reader of the same ending wins. */
export const readers: Plugin = { name: "readers", readers: PACKAGES.map(standIn) };

/** Whether a reader of puppets claims a path. Such a file is loaded as a world, from its bytes. */
export function isPuppetFile(path: string, plugins: readonly Plugin[] = [readers]): boolean {
  const name = path.toLowerCase();
  // The loader has yet to judge the shape of a user's plug-in.
  const listed = <Each>(list: readonly Each[] | undefined): readonly Each[] => (Array.isArray(list) ? list : []);
  return plugins
    .flatMap((plugin) => listed(plugin.readers))
    .flatMap((reader) => (reader?.gives === "puppet" ? listed(reader.endings) : []))
    .some((ending) => name.endsWith(String(ending).toLowerCase()));
}
