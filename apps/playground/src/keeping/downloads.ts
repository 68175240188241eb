import type { Build } from "../loading/build.js";
import { baseName } from "../project/paths.js";
import { pluginTexts } from "../project/plugins.js";
import { bytesOf, type Content, type Project, stemOf } from "../project/project.js";
import type { Archive } from "./zip.js";

/** Long enough for any browser to have begun the download. */
const KEEP_MILLISECONDS = 60_000;

export function download(path: string, content: Content): void {
  const url = URL.createObjectURL(new Blob([new Uint8Array(bytesOf(content))], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: url, download: baseName(path) }).click();
  setTimeout(() => URL.revokeObjectURL(url), KEEP_MILLISECONDS);
}

export async function downloadZip(project: Project, wanted: readonly string[]): Promise<Archive> {
  const { zip } = await import("./zip.js");
  const archive = zip(project, wanted, await pluginTexts(project.plugins));
  download(`${stemOf(project)}.zip`, archive.bytes);
  return archive;
}

export async function downloadPage({ definition, pictureFiles, project }: Build, isInDepth: boolean): Promise<void> {
  const options = { plugins: [...(await pluginTexts(project.plugins)).values()], pictureFiles };
  const page =
    isInDepth && definition.kind === "world"
      ? (await import("@tagcade/player/depth-page")).depthPageOf(definition, options)
      : (await import("@tagcade/player")).pageOf(definition, options);
  download(`${stemOf(project)}.html`, page);
}
