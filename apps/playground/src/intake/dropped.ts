import { checkSize, type Given, givenFile, isLitter } from "./given.js";

/** The files of a drop, with those in its folders. Call it during the event, after which the browser empties the drop. */
export async function droppedFiles({ items }: DataTransfer): Promise<Given[]> {
  const dropped = [...items].flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? []);
  const found: Given[] = [];

  async function add(entry: FileSystemEntry): Promise<void> {
    if (isLitter(entry.name)) return;
    if (entry.isFile) {
      const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
      found.push(givenFile(file, entry.fullPath.slice(1)));
      return checkSize(found);
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const nextBatch = (): Promise<FileSystemEntry[]> =>
      new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch())
      for (const each of batch) await add(each);
  }

  for (const each of dropped) {
    if (each instanceof File) found.push(givenFile(each));
    else await add(each);
  }
  return found;
}
