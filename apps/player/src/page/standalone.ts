// The script of an exported page.
import { formatDiagnostic, type Plugin } from "@tagcade/model";
import type { PageData } from "../export/page-data.js";
import { openView } from "./view.js";

const view = openView();

async function importPlugin(code: string): Promise<Plugin> {
  try {
    return (await import(`data:text/javascript;charset=utf-8,${encodeURIComponent(code)}`)).default;
  } catch (error) {
    // A browser quotes the URL, which is the whole module.
    throw new Error(`A plug-in cannot be loaded: ${String(error).replace(/data:text\/javascript\S*/, "its module")}`);
  }
}

async function start({ definition, plugins }: PageData): Promise<void> {
  const [seed = 1] = crypto.getRandomValues(new Uint32Array(1));
  const run = view.start({ definition, seed }, await Promise.all(plugins.map(importPlugin)), (diagnostic) => {
    // A warning is for the author, and would only cover a player's game.
    if (diagnostic.severity === "error") view.notices.pin(formatDiagnostic(diagnostic));
    else console.warn(formatDiagnostic(diagnostic));
  });
  // For the browser's console, and for tests of a page.
  Object.assign(window, { game: run?.played });
}

start(JSON.parse(document.getElementById("cargo")?.textContent ?? "")).catch(view.showCrash);
