import {
  type Diagnostic,
  type GameDefinition,
  LoadError,
  type Loaded,
  loadGame,
  loadWorld,
  type Plugin,
  type WorldDefinition,
} from "@tagcade/loader";
import { isPuppetFile } from "@tagcade/readers";
import { type Marks, notingReaders } from "./marks.js";
import { importPlugins } from "./plugins.js";
import { bytesOf, findFile, isGameRoot, type Project, rootTagOf } from "./project.js";

/** A project that loaded, and what came of it. */
export interface Build extends Loaded<GameDefinition | WorldDefinition> {
  readonly project: Project;
  readonly plugins: readonly Plugin[];
  readonly marks: Marks;
}

export interface Outcome {
  readonly build?: Build;
  readonly diagnostics: readonly Diagnostic[];
  /** Every path that was read or looked for. */
  readonly wanted: readonly string[];
}

export async function loadProject(project: Project): Promise<Outcome> {
  const { main, files } = project;
  const first = files.get(main) ?? "";
  const root = (typeof first === "string" && rootTagOf(first)) || "";
  const isWorld =
    isPuppetFile(main) || (!isGameRoot(root) && /(?:^|\.)(?:world|puppet|gib)(?: |$)/.test(`${root} ${main}`));
  const plugins = await importPlugins(project.plugins);
  const read = async (path: string): Promise<Uint8Array | undefined> => {
    const content = files.get(findFile(project, path) ?? "");
    return content === undefined ? undefined : bytesOf(content);
  };
  const { readers, marks } = notingReaders();
  try {
    const options = { path: main, read, plugins: [readers, ...plugins], origins: true };
    const loaded = await (isWorld ? loadWorld : loadGame)(first, options);
    return { build: { ...loaded, project, plugins, marks }, diagnostics: loaded.warnings, wanted: loaded.files };
  } catch (error) {
    if (error instanceof LoadError) return { diagnostics: error.diagnostics, wanted: error.files };
    throw error;
  }
}
