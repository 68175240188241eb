// What becomes of files that are opened or dropped in.

import { formatDiagnostic, LoadError, loadGame } from "@tagcade/loader";
import { isPuppetFile } from "@tagcade/readers";
import { Refusal } from "../errors/refusal.js";
import { baseName, type Content, isGameRoot, type Project, rootTagOf, withFiles } from "./project.js";
import { MOST_FILES } from "./stored.js";

const MOST_MEGABYTES = 32;
const TEXT = /\.(?:xml|world|puppet|gib|txt)$/i;
const CODE = /\.(?:[cm]?[jt]s|wasm|html?)$/i;

export interface Intake {
  readonly project: Project;
  /** Whether the files are a project of their own, not more of the open one. */
  readonly isNew: boolean;
  /** The path of the file to show. */
  readonly shown: string;
}

/** Throws a `Refusal` for files that are too many or too large, before any is read. */
export function checkSize(files: readonly File[]): void {
  if (files.length > MOST_FILES) throw new Refusal(`That is more than the limit of ${MOST_FILES} files.`);
  if (files.reduce((bytes, { size }) => bytes + size, 0) > MOST_MEGABYTES * 2 ** 20)
    throw new Refusal(`That is more than the limit of ${MOST_MEGABYTES} MB for the files opened at once.`);
}

export const isCode = ({ name }: File): boolean => CODE.test(name);

/** Tiled saves `.json` files too. One that is damaged is known by being asked for. */
export async function isReplay(file: File, wanted: readonly string[]): Promise<boolean> {
  if (!/\.json$/i.test(file.name) || wanted.some((path) => baseName(path) === file.name)) return false;
  const { tilewidth, type } = Object(
    await file
      .text()
      .then(JSON.parse)
      .catch(() => undefined),
  );
  return tilewidth === undefined && !["map", "tileset", "template"].includes(type);
}

/** A game, or a world or an imported puppet that the open project does not ask for, starts a project. Other files join the open one. */
export async function takeIn(files: readonly File[], open: Project, wanted: readonly string[]): Promise<Intake> {
  const contents = new Map<string, Content>();
  for (const file of files) contents.set(file.name, await contentOf(file));
  const asked = new Set(wanted.filter((path) => path !== open.main).map(baseName));
  const main = mainAmong(contents, asked) ?? loneImportAmong(contents, open);
  if (main) return { project: { main, files: contents, plugins: open.plugins }, isNew: true, shown: main };

  const placed = [...contents].map(([name, content]): [string, Content] => {
    const namesakes = [...open.files.keys()].filter((path) => baseName(path) === name);
    return [(namesakes.length === 1 && namesakes[0]) || name, content];
  });
  const project = withFiles(open, placed);
  if (project.files.size > MOST_FILES) throw new Refusal(`A game may have at most ${MOST_FILES} files.`);
  return { project, isNew: false, shown: placed[0]?.[0] ?? open.main };
}

function mainAmong(contents: ReadonlyMap<string, Content>, wanted: ReadonlySet<string>): string | undefined {
  const texts = [...contents].flatMap(([name, text]) => (typeof text === "string" ? { name, text } : []));
  const isIncluded = (name: string): boolean =>
    wanted.has(name) ||
    texts.some((other) => other.name !== name && [">", "/"].some((lead) => other.text.includes(`${lead}${name}<`)));
  const game = texts.find(({ text }) => isGameRoot(rootTagOf(text)));
  const isStart = ({ name, text }: { name: string; text: string }): boolean =>
    (rootTagOf(text) === "world" || /\.(?:xml|world)$/i.test(name)) && rootTagOf(text) !== "part" && !isIncluded(name);
  return (game ?? texts.find(isStart))?.name;
}

/** A new puppet from another tool that no text names. A mesh that is missing is only a warning, so no load asks for it. */
function loneImportAmong(contents: ReadonlyMap<string, Content>, open: Project): string | undefined {
  const texts = [...contents.values(), ...open.files.values()].filter((content) => typeof content === "string");
  return [...contents.keys()].find(
    (name) => name !== open.main && isPuppetFile(name) && !texts.some((text) => text.includes(name)),
  );
}

async function contentOf(file: File): Promise<Content> {
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Refusal(`"${file.name}" could not be read. If it is a folder, open the files that are in it.`);
  });
  const bytes = new Uint8Array(buffer);
  if (!TEXT.test(file.name)) return bytes;
  // The loader knows the encodings, and gives the text whether or not it is a game's.
  const result = await loadGame(bytes, { path: file.name }).catch((error: unknown) => {
    if (!(error instanceof LoadError)) throw error;
    const fault = error.diagnostics.find(({ code }) => code === "bad-encoding");
    if (fault) throw new Refusal(formatDiagnostic(fault));
    return error;
  });
  return result.sources.get(file.name) ?? "";
}
