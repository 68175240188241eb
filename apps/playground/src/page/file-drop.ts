import { byId } from "./dom.js";

/** Calls `onFiles` with what is dropped anywhere on the page, or chosen through an Open button. */
export function watchForFiles(onFiles: (files: File[]) => void): void {
  const chooser = byId<HTMLInputElement>("chooser");
  const veil = byId("drop-veil");

  for (const [id, accept] of Object.entries({ open: "", "open-replay": ".json" })) {
    byId(id).addEventListener("click", () => Object.assign(chooser, { accept }).click());
  }
  chooser.addEventListener("change", () => {
    onFiles([...(chooser.files ?? [])]);
    chooser.value = "";
  });

  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    // The editor would paste a dropped file's text.
    event.stopPropagation();
    veil.hidden = event.type !== "dragover";
    if (event.type === "drop") onFiles([...event.dataTransfer.files]);
  }
  for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, onDrag, { capture: true });
}
