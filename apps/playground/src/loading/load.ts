// All the playground's calls of the loader. They are made in the worker.

import {
  formatDiagnostic,
  type GameDefinition,
  LoadError,
  type Loaded,
  type LoadOptions,
  loadGame,
  loadWorld,
  type Plugin,
  type WorldDefinition,
} from "@tagcade/loader";
import { isPuppetFile, readers } from "@tagcade/readers";
import { Refusal } from "../errors/refusal.js";
import { bytesOf, findFile, isGameRoot, type Project, rootTagOf } from "../project/project.js";
import type { Findings } from "./build.js";
import { notingReaders } from "./marks.js";

export interface Outcome extends Findings {
  readonly loaded?: Loaded<GameDefinition | WorldDefinition>;
}

const readerOf =
  (project: Project): LoadOptions["read"] =>
  async (path) => {
    const content = project.files.get(findFile(project, path) ?? "");
    return content === undefined ? undefined : bytesOf(content);
  };

function asLoadError(error: unknown): LoadError {
  if (error instanceof LoadError) return error;
  throw error;
}

export async function loadProject(project: Project, plugins: readonly Plugin[]): Promise<Outcome> {
  const { main, files } = project;
  const first = files.get(main) ?? "";
  const root = (typeof first === "string" && rootTagOf(first)) || "";
  const isWorld =
    isPuppetFile(main) || (!isGameRoot(root) && /(?:^|\.)(?:world|puppet|gib)(?: |$)/.test(`${root} ${main}`));
  const { readers: noting, marks } = notingReaders();
  const options = { path: main, read: readerOf(project), plugins: [noting, ...plugins], origins: true };
  const result = await (isWorld ? loadWorld : loadGame)(first, options).catch(asLoadError);
  return result instanceof LoadError
    ? { diagnostics: result.diagnostics, hasFailed: true, wanted: result.files, marks }
    : { diagnostics: result.warnings, hasFailed: false, wanted: result.files, marks, loaded: result };
}

/** One of a project's texts, in its shortest spelling. */
export async function formatFile(project: Project, path: string, plugins: readonly Plugin[]): Promise<string> {
  const { format } = await import("@tagcade/format");
  const options = { path, root: `${project.main}/../..`, read: readerOf(project), plugins: [readers, ...plugins] };
  const result = await format(String(project.files.get(path)), options).catch(asLoadError);
  if (!(result instanceof LoadError)) return result.output;
  const [error] = result.message.split("\n");
  throw new Refusal(`Only a file that loads can be formatted. ${error}`);
}

/** The text of a file, in whichever encoding it has. */
export async function decodeFile(bytes: Uint8Array, path: string): Promise<string> {
  // The loader gives the text whether or not it is a game's, and need not read on.
  const result = await loadGame(bytes, { path, limits: { nodes: 1 } }).catch(asLoadError);
  const fault = result instanceof LoadError && result.diagnostics.find(({ code }) => code === "bad-encoding");
  if (fault) throw new Refusal(formatDiagnostic(fault));
  return [...result.sources.values()][0] ?? "";
}
