import { byId, make } from "../page/dom.js";
import { isSoundFile } from "../project/project.js";

let url = "";

/** Shows a file that is not text in the editor's place, or with no bytes, hides the last one. */
export function showPreview(path: string, bytes: Uint8Array | undefined): void {
  const figure = byId("preview");
  URL.revokeObjectURL(url);
  figure.hidden = !bytes;
  // A sound that is playing stops when it leaves the page.
  figure.replaceChildren();
  if (!bytes) return;
  const caption = make("figcaption", {}, `${path} · ${bytes.length.toLocaleString("en")} bytes`);
  const isSound = isSoundFile(path);
  // With such a type the address can only be shown as pixels or heard, whatever the bytes are.
  url = URL.createObjectURL(new Blob([new Uint8Array(bytes)], { type: isSound ? "audio/wav" : "image/png" }));
  if (isSound) {
    const audio = make("audio", { src: url, controls: true, ariaLabel: path });
    audio.onloadedmetadata = () => caption.append(` · ${audio.duration.toFixed(2)} seconds`);
    audio.onerror = () => audio.replaceWith("This browser cannot play it.");
    figure.replaceChildren(audio, caption);
    return;
  }
  const image = make("img", { src: url, alt: "" });
  image.onload = () => caption.append(` · ${image.naturalWidth} × ${image.naturalHeight} pixels`);
  image.onerror = () =>
    image.replaceWith("This file is not edited here. Save it in the program that made it, and drop it here again.");
  figure.replaceChildren(image, caption);
}
