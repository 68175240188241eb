import type { Plugin, TreeNode } from "@tagcade/model";
import type { Faults } from "../diagnostics/damage.js";
import { coded, Fault } from "../diagnostics/fault.js";
import { Stop } from "../diagnostics/report.js";
import { figure, slashAdvice, tagged } from "../diagnostics/wording.js";
import type { Files, FoundFile } from "../files/files.js";
import { join } from "../files/paths.js";
import type { Limits } from "../limits/limits.js";
import type { Pictures } from "../pictures/pictures.js";
import type { Element } from "../xml/element.js";
import { buildElement } from "./build-tree.js";
import type { Documents } from "./documents.js";
import type { Kind } from "./grammar.js";
import type { Formula } from "./open-file.js";

/** The plug-in whose builder made a node, if one did. */
export type PluginOf = (node: TreeNode) => Plugin | undefined;

/** The tree of a file and its includes, with what its nodes do not keep. */
export interface BuiltTree {
  readonly root: TreeNode;
  readonly formulas: readonly Formula[];
  readonly pluginOf: PluginOf;
}

/** A file that has been read, with all that it includes. */
interface Included {
  /** Undefined if it is not well-formed. */
  root?: Element;
  tree?: TreeNode;
  /** The nodes that one include of it adds. */
  nodes: number;
  /** The longest chain of files that starts with it. */
  height: number;
}

/** Builds a file and those that it includes. Each is built once, and a second include of it is only counted. */
export async function buildFiles(
  first: Element,
  firstKind: Kind,
  documents: Documents,
  files: Files,
  pictures: Pictures,
  { report, damage }: Faults,
  limits: Limits,
): Promise<BuiltTree> {
  const formulas: Formula[] = [];
  const makers = new Map<TreeNode, Plugin>();
  const known = new Map<string, Included>();
  let nodes = first.end;

  /** `chain` ends with the file itself. */
  function buildFile(
    root: Element,
    kind: Kind,
    chain: readonly string[],
    self: Included,
  ): TreeNode | Promise<TreeNode> {
    const from = root.document.file;
    // Includes are followed one at a time, so that counts and chains do not depend on which file comes first.
    let queue: Promise<TreeNode | undefined> = Promise.resolve(undefined);
    return buildElement(root, kind, {
      report,
      damage,
      formulas,
      makers,
      read: async (path) => (await files.find(path, from))?.bytes,
      lookFor: (path) => files.lookFor(path, from),
      readPicture: (path) => pictures.measure(path, from),
      include({ text, source }, included) {
        const path = text.trim();
        if (path.includes("\\")) report.add("backslash-path", source, slashAdvice(path), path);
        const finding = files.need(path, from).catch((fault: Fault) => fault);
        queue = queue.then(async () => {
          const found = await finding;
          try {
            if (found instanceof Fault) throw found;
            return nodes > limits.nodes ? undefined : await follow(found, included, chain, self);
          } catch (error) {
            if (error instanceof Stop) return undefined;
            if (!(error instanceof Fault)) throw error;
            const links = [...chain, found instanceof Fault ? path : found.file].join(" -> ");
            report.addAs("error", error.details.code ?? "builder-error", source, `${error.message} (${links})`, path);
            return undefined;
          }
        });
        return queue;
      },
    });
  }

  async function follow(
    { file, bytes }: FoundFile,
    kind: Kind,
    chain: readonly string[],
    parent: Included,
  ): Promise<TreeNode | undefined> {
    if (chain.includes(file)) throw new Fault("these files include one another in a circle", coded("circular-include"));
    const fresh = !known.has(file);
    const entry = known.get(file) ?? { nodes: 0, height: 1 };
    if (chain.length - 1 + entry.height > limits.includeDepth) {
      throw new Fault(`includes nest deeper than the limit of ${figure(limits.includeDepth)}`, coded("depth-limit"));
    }
    known.set(file, entry);
    if (fresh) entry.root = await documents.parse(bytes, file, [kind]);
    const { root } = entry;
    const { type } = kind.builder;
    if (!root) return undefined;
    if (root.tag !== type) {
      throw new Fault(
        `the root element of "${file}" is ${tagged(root.tag)}, and a ${type}'s is ${tagged(type)}`,
        coded("wrong-root"),
      );
    }
    const before = nodes;
    nodes += entry.tree ? entry.nodes : root.end - 1;
    if (nodes > limits.nodes) {
      throw new Fault(
        `the includes expand to more than the limit of ${figure(limits.nodes)} nodes`,
        coded("node-limit"),
      );
    }
    entry.tree ??= await buildFile(root, kind, [...chain, file], entry);
    entry.nodes = nodes - before;
    parent.height = Math.max(parent.height, entry.height + 1);
    return entry.tree;
  }

  const root = await buildFile(first, firstKind, [join(first.document.file, "")], { nodes: 0, height: 1 });
  if (nodes > limits.nodes) throw new Stop();
  return { root, formulas, pluginOf: (node) => makers.get(node) };
}
