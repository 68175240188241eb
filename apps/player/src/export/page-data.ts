import type { GameDefinition, Source, WorldDefinition } from "@tagcade/model";

/** What an exported page holds as JSON. */
export interface PageData<D = GameDefinition | WorldDefinition> {
  readonly definition: D;
  /** The text of each plug-in's module. */
  readonly plugins: readonly string[];
}

/** In characters. JSON writes out a shared part once for each use, so a small file can mean a huge one. */
const LARGEST = 100_000_000;

const isSource = (key: string, value: unknown): value is Source =>
  key === "source" && typeof (value as Partial<Source> | null)?.file === "string";

/** JSON that can stand in a `<script>`, and whose source places name no folder of the author's. */
export function packData(data: PageData): string {
  let size = 0;
  const json = JSON.stringify(data, (key, value: unknown) => {
    size += key.length + 4 + (typeof value === "string" ? value.length : 0);
    if (size > LARGEST) throw new RangeError(`the page would be over the limit of ${LARGEST / 1e6} MB`);
    return isSource(key, value) ? { ...value, file: value.file.split(/[/\\]/).at(-1) } : value;
  });
  return json.replaceAll("<", "\\u003c");
}
