import { byId, make } from "../page/dom.js";

let url = "";

/** Shows a file that is not text in the editor's place, or with no bytes, hides the last one. */
export function showPreview(path: string, bytes: Uint8Array | undefined): void {
  const figure = byId("preview");
  URL.revokeObjectURL(url);
  figure.hidden = !bytes;
  if (!bytes) return;
  const caption = make("figcaption", {}, `${path} · ${bytes.length.toLocaleString("en")} bytes`);
  // With this type the address can only be shown as pixels, whatever the bytes are.
  url = URL.createObjectURL(new Blob([new Uint8Array(bytes)], { type: "image/png" }));
  const image = make("img", { src: url, alt: "" });
  image.onload = () => caption.append(` · ${image.naturalWidth} × ${image.naturalHeight} pixels`);
  image.onerror = () => image.remove();
  figure.replaceChildren(image, caption);
}
