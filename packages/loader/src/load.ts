import type { GameDefinition, TreeNode } from "@tagcade/model";
import { gameBuilders } from "./builders/game.js";
import { createChecking } from "./checking.js";
import { Fault } from "./diagnostics/fault.js";
import { LoadError } from "./diagnostics/load-error.js";
import { createLocator } from "./diagnostics/places.js";
import { createReport, type Report, Stop } from "./diagnostics/report.js";
import { tagged } from "./diagnostics/wording.js";
import { createFiles, type Files, type Host, tooBig } from "./files/files.js";
import { defineGame } from "./game/define-game.js";
import { checkHeadCount } from "./groups/head-count.js";
import type { Limits } from "./limits.js";
import type { LoadedGame, Plugin } from "./options.js";
import { createPictures } from "./pictures/pictures.js";
import { buildElement } from "./tree/build-tree.js";
import type { Damage } from "./tree/building.js";
import { linkGrammar } from "./tree/grammar.js";
import type { Element } from "./xml/element.js";
import { parseXml } from "./xml/parse.js";
import { tidy } from "./xml/text.js";

export interface Load {
  readonly path: string;
  /** Gives the first file. It may throw a `Fault`. */
  readonly input: () => string | Uint8Array | Promise<Uint8Array>;
  readonly host: Host;
  readonly plugins: readonly Plugin[];
  readonly limits: Limits;
}

/** The whole way: bytes, elements, the tree, the definition. */
export async function load(job: Load): Promise<LoadedGame> {
  const { path, host, limits } = job;
  const report = createReport(limits.diagnostics);
  const files = createFiles(host, limits.fileBytes);
  const sources = new Map<string, string>();
  try {
    const { tree, definition } = await loadParts(job, files, sources, report);
    if (definition && !report.failed()) {
      return { definition, tree, warnings: report.sorted(sources), sources, files: [path, ...files.found()] };
    }
  } catch (error) {
    if (error instanceof Fault)
      report.addAs("error", error.details.code ?? "builder-error", { file: path, line: 1, column: 1 }, error.message);
    else if (!(error instanceof Stop)) throw error;
  }
  throw new LoadError(report.sorted(sources), sources, [path, ...files.tried()]);
}

async function loadParts(
  job: Load,
  files: Files,
  sources: Map<string, string>,
  report: Report,
): Promise<{ tree: TreeNode; definition: GameDefinition | undefined }> {
  const { path, plugins, limits } = job;
  const grammar = linkGrammar([...gameBuilders(limits), ...plugins.flatMap(({ builders }) => builders ?? [])], "game");
  const pictures = createPictures(files, limits, report);
  const damage: Damage = { nodes: new Set(), names: new Set() };
  const root = await readRoot(await job.input(), job, sources, report);
  checkHeadCount(root.document, limits.objects, report);
  const tree = await buildElement(root, grammar, {
    report,
    damage,
    read: async (file) => (await files.find(file, path))?.bytes,
    readPicture: (file) => pictures.measure(file, path),
  });
  return { tree, definition: await defineGame(tree, pictures, createChecking(report, damage, limits)) };
}

async function readRoot(
  input: string | Uint8Array,
  { path, limits }: Load,
  sources: Map<string, string>,
  report: Report,
): Promise<Element> {
  if (input.length > limits.fileBytes) throw tooBig(path, limits.fileBytes);
  // The tables of encodings are a quarter of the loader, and a caller that has text needs none of them.
  const { text, fault } = typeof input === "string" ? tidy(input) : (await import("./xml/decode.js")).decode(input);
  sources.set(path, text);
  if (fault) report.stop("bad-encoding", createLocator(path, text)(fault.offset), fault.message);
  const root = parseXml(text, path, limits, report);
  if (root.tag === "game") return root;
  const cased = root.tag.toLowerCase() === "game" ? ", in lower case" : "";
  return report.stop(
    "wrong-root",
    root.source,
    `the root element is ${tagged(root.tag)}, and a game's is <game>${cased}`,
  );
}
