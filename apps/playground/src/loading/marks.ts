// The names inside maps and sheets. A definition keeps none of them, so they are noted as the files are read.

import type { Plugin, ReadContext, Reader, Readings } from "@tagcade/model";
import { readers } from "@tagcade/readers";
import type { Marks } from "./build.js";

/** The readers for one load, and what they will have found by its end. */
export function notingReaders(): { readonly readers: Plugin; readonly marks: Marks } {
  const marks: Marks = { kind: new Set(), layer: new Set(), tag: new Set() };

  function note(file: Readings[keyof Readings]): void {
    if ("tags" in file) for (const { name } of file.tags) marks.tag.add(name);
    if (!("layers" in file)) return;
    for (const name of file.layers.flatMap(({ names }) => names)) if (name) marks.layer.add(name);
    for (const { kind } of [file.tiles, ...file.layers.map(({ things }) => things)].flat())
      if (kind) marks.kind.add(kind);
  }

  function noting(reader: Reader): Reader {
    async function read(context: ReadContext): Promise<Readings[keyof Readings]> {
      const file = await reader.read(context);
      note(file);
      return file;
    }
    return { ...reader, read } as Reader;
  }

  return { readers: { ...readers, readers: (readers.readers ?? []).map(noting) }, marks };
}
