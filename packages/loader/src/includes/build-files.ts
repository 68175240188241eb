import type { Form, Plugin, TreeNode } from "@tagcade/model";
import type { Faults } from "../diagnostics/damage.js";
import { Stop } from "../diagnostics/report.js";
import { figure } from "../diagnostics/wording.js";
import type { Files } from "../files/files.js";
import type { Imports } from "../files/imports.js";
import type { Limits } from "../limits/limits.js";
import type { Pictures } from "../pictures/pictures.js";
import { createRespell } from "../short/respell.js";
import { buildElement } from "../tree/build-tree.js";
import type { BuiltTree } from "../tree/built-tree.js";
import type { Documents } from "../tree/documents.js";
import type { Kind, KindOf } from "../tree/grammar.js";
import type { Formula, OpenFile } from "../tree/open-file.js";
import { nestingOf } from "../tree/spellings.js";
import { checkRowSpaces } from "../warnings/row-spaces.js";
import type { Document, Element } from "../xml/element.js";
import { importPuppet } from "./imported-puppets.js";
import { createIncludes, type Includer } from "./includes.js";
import { readParts } from "./read-parts.js";

/** What the files of one load are read with. */
export interface Reading extends Faults {
  readonly kindOf: KindOf;
  readonly documents: Documents;
  readonly files: Files;
  readonly imports: Imports;
  readonly pictures: Pictures;
  readonly limits: Limits;
}

/** Builds a file and those that it includes. A world, puppet or gib is built once, however often it is included. */
export async function buildFiles(first: Element, form: Form, reading: Reading): Promise<BuiltTree> {
  const { kindOf, documents, files, imports, pictures, report, damage, limits } = reading;
  const formulas: Formula[] = [];
  const makers = new Map<TreeNode, Plugin>();
  const trees = new Map<string, TreeNode>();
  const includes = createIncludes(first, documents, files, report, limits);
  const parts = form === "tagcade" ? await readParts(first, includes.first, report) : undefined;
  const opened = new Map<Document, OpenFile>();

  function open(document: Document, own: Form, includer: Includer): OpenFile {
    const from = document.file;
    checkRowSpaces(document, report);
    const file: OpenFile = {
      report,
      damage,
      formulas,
      makers,
      form: own,
      respell:
        own === "game" ? undefined : createRespell(own, parts?.partOf ?? (() => undefined), includes.count, report),
      read: async (path) => (await files.find(path, from))?.bytes,
      need: (path) => files.need(path, from),
      lookFor: (path) => files.lookFor(path, from),
      measure: (path, warn) => pictures.measure(path, from, warn),
      importFile: (gives, path, warn) => imports.read(gives, path, pictures.askerOf(from, warn)),
      isImported: (path) => imports.claims("puppet", path),
      importPuppet: (path, at) => importPuppet(path, at, { ...reading, count: includes.count }),
      beside: (other) => opened.get(other) ?? file,
      include({ text, source }, given) {
        const { type } = given.builder;
        // A plug-in's own sort of file has no root that tells its form, and so keeps that of its includer.
        const [kind, inner]: [Kind, Form] = given.plugin ? [given, own] : [kindOf(type, "world"), "world"];
        return includer.include(text.trim(), source, {
          root: type,
          nesting: nestingOf(() => kind, inner),
          made: trees,
          make: (root, next) => buildElement(root, kind, open(root.document, inner, next)),
        });
      },
    };
    opened.set(document, file);
    return file;
  }

  for (const [document, includer] of parts?.includers ?? []) open(document, form, includer);
  const file = opened.get(first.document) ?? open(first.document, form, includes.first);
  const root = await buildElement(first, kindOf(form === "world" ? first.tag : "game", form), file);
  if (includes.isOverLimit()) throw new Stop();
  return { root, isShort: form === "tagcade", formulas, imports, pluginOf: (node) => makers.get(node) };
}

/** The tree of another program's file that is loaded as a world: one puppet. */
export async function buildImported(path: string, bytes: Uint8Array, reading: Reading): Promise<BuiltTree> {
  const { imports, report, limits } = reading;
  const source = { file: path, line: 1, column: 1 };
  const count = (joints: number): void => {
    const message = `"${path}" has more joints than the limit of ${figure(limits.nodes)} nodes`;
    if (joints > limits.nodes) report.stop("node-limit", source, message);
  };
  const content = await importPuppet(path, source, { ...reading, count }, { file: path, bytes });
  if (!content) throw new Stop();
  const root: TreeNode = { tag: "puppet", type: "puppet", value: path, children: [content], source };
  return { root, isShort: false, formulas: [], imports, pluginOf: () => undefined };
}
