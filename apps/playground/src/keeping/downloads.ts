import type { Build } from "../project/load.js";
import { pluginTexts } from "../project/plugins.js";
import { baseName, bytesOf, type Content, type Project, stemOf } from "../project/project.js";

/** Long enough for any browser to have begun the download. */
const KEEP_MILLISECONDS = 60_000;

export function download(path: string, content: Content): void {
  const url = URL.createObjectURL(new Blob([new Uint8Array(bytesOf(content))], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: url, download: baseName(path) }).click();
  setTimeout(() => URL.revokeObjectURL(url), KEEP_MILLISECONDS);
}

export async function downloadZip(project: Project): Promise<void> {
  const { zip } = await import("./zip.js");
  download(`${stemOf(project)}.zip`, zip(project));
}

export async function downloadPage({ definition, pictureFiles, project }: Build): Promise<void> {
  const [{ pageOf }, plugins] = await Promise.all([import("@tagcade/player"), pluginTexts(project.plugins)]);
  download(`${stemOf(project)}.html`, pageOf(definition, { plugins, pictureFiles }));
}
