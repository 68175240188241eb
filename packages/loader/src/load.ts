import type { Plugin } from "@tagcade/model";
import { builtInBuilders, withWordsBuilt } from "./builders/builders.js";
import type { Faults } from "./diagnostics/damage.js";
import { Fault } from "./diagnostics/fault.js";
import { LoadError } from "./diagnostics/load-error.js";
import type { Report } from "./diagnostics/report.js";
import { createReport, Stop } from "./diagnostics/report.js";
import { list, tagged } from "./diagnostics/wording.js";
import { createFiles, type Host } from "./files/files.js";
import { checkHeadCount } from "./groups/head-count.js";
import type { Budget } from "./limits/budget.js";
import { createBudget } from "./limits/budget.js";
import type { Limits } from "./limits/limits.js";
import type { Loaded } from "./options.js";
import { createPictures, type Pictures } from "./pictures/pictures.js";
import type { BuiltTree } from "./tree/build-files.js";
import { buildFiles } from "./tree/build-files.js";
import { checkPlugins } from "./tree/check-plugins.js";
import { createDocuments } from "./tree/documents.js";
import { type Kind, linkGrammar } from "./tree/grammar.js";
import { checkRowSpaces } from "./warnings/row-spaces.js";
import type { Element } from "./xml/element.js";

export interface Load {
  readonly path: string;
  /** Gives the first file. It may throw a `Fault`. */
  readonly input: () => string | Uint8Array | Promise<Uint8Array>;
  readonly host: Host;
  readonly plugins: readonly Plugin[];
  readonly limits: Limits;
  readonly origins: boolean;
}

const ROOTS = { game: ["game"], world: ["world", "puppet", "gib"] };

/** The whole way: bytes, elements, the tree, the definition. What `define` gives is only good if it reported no error. */
export async function load<Definition>(
  { path, input, host, plugins, limits, origins }: Load,
  wanted: keyof typeof ROOTS,
  define: (
    tree: BuiltTree,
    pictures: Pictures,
    faults: Faults,
    budget: Budget,
  ) => Promise<Pick<Loaded<Definition>, "definition" | "originsOf"> | undefined>,
): Promise<Loaded<Definition>> {
  const report = createReport(limits.diagnostics);
  const files = createFiles(host, limits.fileBytes);
  const pictures = createPictures(files, limits, report);
  const documents = createDocuments(limits, report);
  const { sources } = documents;
  const faults: Faults = { report, damage: { nodes: new Set(), names: new Set() } };
  try {
    checkPlugins(plugins);
    // One grammar for both: a game holds puppets, and one plug-in may serve games and worlds.
    const kinds = linkGrammar(
      builtInBuilders(limits),
      plugins.map((plugin) => withWordsBuilt(plugin, limits)),
    );
    const roots = ROOTS[wanted].flatMap((tag) => kinds.get(tag) ?? []);
    const root = await documents.parse(await input(), path, roots);
    const kind = kindOfRoot(root, wanted, kinds, report);
    if (wanted === "game") checkHeadCount(root.document, limits.objects, report);
    checkRowSpaces(root.document, report);
    const tree = await buildFiles(root, kind, documents, files, pictures, faults, limits);
    const made = await define(tree, pictures, faults, createBudget(limits, report));
    if (made && !report.failed()) {
      const { definition, originsOf } = made;
      return {
        definition,
        tree: tree.root,
        warnings: report.sorted(sources),
        sources,
        files: [path, ...files.found()],
        ...(origins && originsOf && { originsOf }),
      };
    }
  } catch (error) {
    if (error instanceof Fault)
      report.addAs("error", error.details.code ?? "builder-error", { file: path, line: 1, column: 1 }, error.message);
    else if (!(error instanceof Stop)) throw error;
  }
  throw new LoadError(report.sorted(sources), sources, [path, ...files.tried()]);
}

function kindOfRoot(
  { tag, source }: Element,
  wanted: keyof typeof ROOTS,
  kinds: ReadonlyMap<string, Kind>,
  report: Report,
): Kind {
  const roots = ROOTS[wanted];
  const kind = roots.includes(tag) && kinds.get(tag);
  if (kind) return kind;
  const cased = roots.includes(tag.toLowerCase()) ? ", in lower case" : "";
  const fault = Object.values(ROOTS).flat().includes(tag)
    ? `so this is a ${tag}, not a ${wanted}`
    : `and a ${wanted}'s is ${list(roots.map(tagged), "or")}${cased}`;
  return report.stop("wrong-root", source, `the root element is ${tagged(tag)}, ${fault}`);
}
