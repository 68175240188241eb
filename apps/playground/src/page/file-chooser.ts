import { byId } from "./dom.js";

export interface Choice {
  readonly accept?: string;
  readonly isFolder?: boolean;
  readonly isSingle?: boolean;
}

/** Opens the browser's dialog. `onFiles` is not called if that is cancelled. */
export function chooseFiles(
  { accept = "", isFolder = false, isSingle = false }: Choice,
  onFiles: (files: File[]) => void,
): void {
  const chooser = byId<HTMLInputElement>("chooser");
  Object.assign(chooser, { accept, webkitdirectory: isFolder, multiple: !isSingle, value: "" });
  chooser.onchange = () => onFiles([...(chooser.files ?? [])]);
  chooser.click();
}

/** Calls `onDrop` when files are dropped anywhere on the page. */
export function watchForDrops(onDrop: (transfer: DataTransfer) => void): void {
  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    // The editor would paste a dropped file's text.
    event.stopPropagation();
    byId("drop-veil").hidden = event.type !== "dragover";
    if (event.type === "drop") onDrop(event.dataTransfer);
  }
  for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, onDrag, { capture: true });
}
