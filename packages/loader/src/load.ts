import type { Form, Plugin } from "@tagcade/model";
import { createKinds } from "./builders/builders.js";
import type { Faults } from "./diagnostics/damage.js";
import { explainEditorFile } from "./diagnostics/editor-files.js";
import { coded, Fault } from "./diagnostics/fault.js";
import { LoadError } from "./diagnostics/load-error.js";
import { adviseRenaming, mayRenamingHelp } from "./diagnostics/renaming.js";
import { createReport, type Report, Stop } from "./diagnostics/report.js";
import { list, tagged } from "./diagnostics/wording.js";
import { createFiles, type Host, tooBig } from "./files/files.js";
import { createImports } from "./files/imports.js";
import { checkHeadCount } from "./groups/head-count.js";
import { buildFiles, buildImported, type Reading } from "./includes/build-files.js";
import { type Budget, createBudget } from "./limits/budget.js";
import type { Limits } from "./limits/limits.js";
import type { Loaded } from "./options.js";
import { createPictures, type Pictures } from "./pictures/pictures.js";
import type { BuiltTree } from "./tree/built-tree.js";
import { checkPlugins } from "./tree/check-plugins.js";
import { createDocuments } from "./tree/documents.js";
import { nestingOf } from "./tree/spellings.js";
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

/** What it gives is only good if it reported no error. */
type Define<Definition> = (
  tree: BuiltTree,
  pictures: Pictures,
  faults: Faults,
  budget: Budget,
) => Promise<Pick<Loaded<Definition>, "definition" | "originsOf" | "originsOfPart"> | undefined>;

/** The roots that each sort of file may have, and the form that each is written in. */
const ROOTS = {
  game: new Map<string, Form>([
    ["tagcade", "tagcade"],
    ["game", "game"],
  ]),
  world: new Map<string, Form>(["world", "puppet", "gib"].map((tag) => [tag, "world"])),
};

type Sort = keyof typeof ROOTS;

/** The whole way: bytes, elements, the tree, the definition. */
export async function load<Definition>(
  job: Load,
  wanted: Sort,
  define: Define<Definition>,
): Promise<Loaded<Definition>> {
  const { outcome, root } = await attempt(job, wanted, define);
  if (!(outcome instanceof LoadError)) return outcome;
  const { diagnostics, sources, files } = outcome;
  const [first] = diagnostics.filter(({ severity }) => severity === "error");
  const text = root && (ROOTS.game.has(root.tag) || ROOTS.world.has(root.tag)) ? undefined : sources.get(job.path);
  const message = text && explainEditorFile(job.path, text);
  if (first && message) throw new LoadError([{ ...first, message }], sources, files);
  if (wanted !== "game" || root?.tag !== "game" || !mayRenamingHelp(diagnostics)) throw outcome;
  // Only a second reading can tell which errors the short form would not have, whatever words it comes to hold.
  const renamed = (await attempt(job, wanted, define, root)).outcome;
  const remaining = renamed instanceof LoadError ? renamed.diagnostics : [];
  throw new LoadError(adviseRenaming(diagnostics, remaining), sources, files);
}

/** `renamed` is a `<game>` that has been parsed, to be read as a `<tagcade>`. */
async function attempt<Definition>(
  job: Load,
  wanted: Sort,
  define: Define<Definition>,
  renamed?: Element,
): Promise<{ readonly outcome: Loaded<Definition> | LoadError; readonly root: Element | undefined }> {
  const { path, input, host, plugins, limits, origins } = job;
  const report = createReport(limits.diagnostics);
  const files = createFiles(host, limits.fileBytes);
  const imports = createImports(plugins, files, limits);
  const pictures = createPictures(files, imports, limits, report);
  const documents = createDocuments(limits, report);
  const { sources } = documents;
  const faults: Faults = { report, damage: { nodes: new Set(), names: new Set() } };
  let root = renamed;
  if (renamed) sources.set(path, renamed.document.written);
  const sorted = (): ReturnType<Report["sorted"]> => report.sorted(sources, root?.tag === "tagcade");
  try {
    checkPlugins(plugins);
    const kindOf = createKinds(plugins, limits);
    const reading = { ...faults, kindOf, documents, files, imports, pictures, limits };
    const buildXml = async (): Promise<BuiltTree> => {
      const nestings = [...ROOTS[wanted]].map(([tag, form]) => {
        const kind = nestingOf(() => kindOf(form === "world" ? tag : "game", form), form);
        return [tag, { kind }] as const;
      });
      root ??= await documents.parse(await input(), path, new Map(nestings));
      const form = renamed ? "tagcade" : formOf(root, wanted, report);
      if (wanted === "game") checkHeadCount(root.document, limits.objects, report);
      return buildFiles(root, form, reading);
    };
    const tree = await (imports.claims("puppet", path) ? buildOther(job, wanted, reading) : buildXml());

    const made = await define(tree, pictures, faults, createBudget(limits, report));
    if (made && !report.failed()) {
      const { definition, ...finders } = made;
      const loaded = { definition, tree: tree.root, warnings: sorted(), sources, files: [path, ...files.found()] };
      return {
        outcome: { ...loaded, pictureFiles: pictures.files(), ...(origins && finders) },
        root,
      };
    }
  } catch (error) {
    if (error instanceof Fault)
      report.addAs("error", error.details.code ?? "builder-error", { file: path, line: 1, column: 1 }, error.message);
    else if (!(error instanceof Stop)) throw error;
  }
  return { outcome: new LoadError(sorted(), sources, [path, ...files.tried()]), root };
}

/** The tree of a file that a reader of puppets claims. */
async function buildOther({ path, input, limits }: Load, wanted: Sort, reading: Reading): Promise<BuiltTree> {
  if (wanted === "game") throw new Fault(`"${path}" holds a puppet, so load it as a world`, coded("wrong-root"));
  const given = await input();
  const bytes = typeof given === "string" ? new TextEncoder().encode(given) : given;
  if (bytes.length > limits.fileBytes) throw tooBig(path, limits.fileBytes);
  return buildImported(path, bytes, reading);
}

function formOf({ tag, source }: Element, wanted: Sort, report: Report): Form {
  const roots = ROOTS[wanted];
  const form = roots.get(tag);
  if (form) return form;
  const cased = roots.has(tag.toLowerCase()) ? ", in lower case" : "";
  const fault =
    tag === "part"
      ? "so this is only a part; load the game that includes it"
      : ROOTS.game.has(tag) || ROOTS.world.has(tag)
        ? `so this is a ${ROOTS.game.has(tag) ? "game" : tag}, not a ${wanted}`
        : `and a ${wanted}'s is ${list([...roots.keys()].map(tagged), "or")}${cased}`;
  return report.stop("wrong-root", source, `the root element is ${tagged(tag)}, ${fault}`);
}
