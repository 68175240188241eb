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

export async function downloadPage({ definition, pictureFiles, project }: Build, isInDepth: boolean): Promise<void> {
  const options = { plugins: await pluginTexts(project.plugins), pictureFiles };
  const page =
    isInDepth && definition.kind === "world"
      ? (await import("@tagcade/player/depth-page")).depthPageOf(definition, options)
      : (await import("@tagcade/player")).pageOf(definition, options);
  download(`${stemOf(project)}.html`, page);
}
