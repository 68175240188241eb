import type { Scene } from "@tagcade/model";
import type { Served } from "../play/messages.js";

const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

export const canvas = byId("screen") as HTMLCanvasElement;

function enterFullScreen(): void {
  canvas.focus();
  // A browser may refuse, and the game plays on as it is.
  canvas.parentElement?.requestFullscreen?.().catch(() => {});
}

byId("fullscreen").addEventListener("click", enterFullScreen);
document.addEventListener("click", ({ target }) => {
  if (target !== byId("notice")) canvas.focus();
});

export function showGame({ definition, seed, replay, record, version }: Served): void {
  const window = "parts" in definition ? undefined : definition.window;
  document.title = ("parts" in definition ? definition.name : window?.name) || "Tagcade";
  byId("title").textContent = document.title;
  canvas.focus();
  showStatus([replay ? "replay" : `seed ${seed}`, ...(record ? ["recording"] : [])].join(" · "));
  // Only a gesture may ask for the whole screen.
  if (window?.fullscreen && version === 1) canvas.addEventListener("keydown", enterFullScreen, { once: true });
}

export function showShape({ width, height }: Scene): void {
  canvas.style.setProperty("--aspect", String(width / height));
}

export function showStatus(text: string): void {
  byId("status").textContent = text;
}

export function showNotice(text: string): void {
  byId("notice").textContent = text;
}

/** Lists the keys that do something now. */
export function showKeys(keys: readonly string[]): void {
  const footer = byId("keys");
  if (footer.dataset.keys === keys.join(" ")) return;
  footer.dataset.keys = keys.join(" ");
  footer.replaceChildren(...keys.map((key) => Object.assign(document.createElement("kbd"), { textContent: key })));
}
