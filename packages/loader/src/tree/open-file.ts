import type { BuildContext, Form, PictureFile, Plugin, Readings, Source, TreeNode } from "@tagcade/model";
import type { Faults } from "../diagnostics/damage.js";
import type { FileLookup, FoundFile } from "../files/files.js";
import type { Document, Element } from "../xml/element.js";
import type { Kind } from "./grammar.js";

/** An expression as it was typed, before it was cut into names and operators. */
export interface Formula {
  readonly text: string;
  readonly source: Source;
}

/** Gives an element in the long form, though not yet its children. */
export type Respell = (element: Element, kind: Kind) => Element;

/** The file whose elements are being built: it reaches the files that it names, and keeps what later checks ask about. */
export interface OpenFile extends Faults, Pick<BuildContext, "read"> {
  readonly form: Form;
  readonly respell: Respell | undefined;
  /** The file of a part, whose paths start from its own folder. */
  beside(document: Document): OpenFile;
  readonly formulas: Formula[];
  /** The plug-in whose builder made a node. */
  readonly makers: Map<TreeNode, Plugin>;
  /** Finds a picture and reads its size. Throws a `Fault`. */
  measure(path: string, warn: BuildContext["warn"]): Promise<PictureFile>;
  /** Has a reader read a file, and gives that file's name. Throws a `Fault`. */
  importFile(gives: keyof Readings, path: string, warn: BuildContext["warn"]): Promise<string>;
  /** Whether a puppet at that path is another program's file. */
  isImported(path: string): boolean;
  /** The child that stands for such a file. Undefined after a fault. It never rejects for one. */
  importPuppet(path: string, at: Source): Promise<TreeNode | undefined>;
  lookFor(path: string): Promise<FileLookup>;
  /** Throws a `Fault` if there is no such file. */
  need(path: string): Promise<FoundFile>;
  /** The root of the file that an element names. Undefined after a fault. It never rejects for one. */
  include(element: Element, kind: Kind): Promise<TreeNode | undefined>;
}
