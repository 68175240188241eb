import { zipSync } from "fflate";
import { folderOf, join } from "../project/paths.js";
import { bytesOf, type Content, findFile, type Project, stemOf } from "../project/project.js";

/** A link may name its files as it likes, and no name may lead out of the folder that the archive is unpacked in. */
const inside = (path: string): string =>
  path
    .split(/[/\\:]/)
    .filter((step) => !/^\.*$/.test(step))
    .join("/");

export interface Archive {
  readonly bytes: Uint8Array;
  /** The path in it of the main file, and those of the plug-ins. */
  readonly main: string;
  readonly plugins: readonly string[];
}

/** `wanted` holds the paths that the loader read. A loose file goes to each one that it answered to. */
export function zip(project: Project, wanted: readonly string[], plugins: ReadonlyMap<string, string>): Archive {
  const answers = new Map(wanted.map((path) => [path, findFile(project, path)]));
  const moved = new Set([...answers].flatMap(([path, file]) => (answers.has(file ?? "") || path === file ? [] : file)));
  const files = new Map<string, Content>([...project.files].filter(([path]) => !moved.has(path)));
  for (const [path, file] of answers) if (file !== undefined) files.set(path, project.files.get(file) ?? "");
  const code = [...plugins].map(([name, text]): [string, string] => [join(folderOf(project.main), name), text]);
  // What lies above the top folder needs a folder around the rest.
  const top = [...answers].some(([path, file]) => file && path.startsWith("../")) ? stemOf(project) : "";
  const placeOf = (path: string): string => inside(top ? join(top, path) : path);
  const entries = [...files, ...code].map(([path, content]) => [placeOf(path), bytesOf(content)]);
  return {
    bytes: zipSync(Object.fromEntries(entries)),
    main: placeOf(project.main),
    plugins: code.map(([path]) => placeOf(path)),
  };
}
