import type { Source } from "@tagcade/model";
import { coded, Fault } from "../diagnostics/fault.js";
import { type Report, Stop } from "../diagnostics/report.js";
import { figure, slashAdvice, tagged } from "../diagnostics/wording.js";
import type { Files, FoundFile } from "../files/files.js";
import { join } from "../files/paths.js";
import type { Limits } from "../limits/limits.js";
import type { Documents } from "../tree/documents.js";
import type { Element } from "../xml/element.js";
import type { Nesting } from "../xml/misreadings.js";

/** What one sort of file is included as. */
export interface Sort<Made> {
  readonly root: string;
  readonly nesting: Nesting;
  /** By file, what `make` gave. A second include of a file is only counted. */
  readonly made: Map<string, Made>;
  make(root: Element, includer: Includer): Made | Promise<Made>;
}

/** Follows the includes of one file. */
export interface Includer {
  /** Undefined after a fault, which has been reported. It never rejects for one. */
  include<Made>(path: string, at: Source, sort: Sort<Made>): Promise<Made | undefined>;
}

/** The files of one load, kept within the limits and out of circles. */
export interface Includes {
  readonly first: Includer;
  /** Counts nodes in, and stops the load at the limit. */
  count(nodes: number, at: Source): void;
  isOverLimit(): boolean;
}

/** A file that has been read, with all that it includes. */
interface Included {
  /** Undefined if it is not well-formed. */
  root?: Element;
  /** The nodes that one include of it adds. */
  nodes: number;
  /** The longest chain of files that starts with it. */
  height: number;
}

export function createIncludes(
  first: Element,
  documents: Documents,
  files: Files,
  report: Report,
  limits: Limits,
): Includes {
  const known = new Map<string, Included>();
  let nodes = first.end;

  /** `chain` ends with the file itself. */
  function includerOf(from: string, chain: readonly string[], self: Included): Includer {
    // Includes are followed one at a time, so that counts and chains do not depend on which file comes first.
    let queue: Promise<unknown> = Promise.resolve();
    return {
      include(path, source, sort) {
        if (path.includes("\\")) report.add("backslash-path", source, slashAdvice(path), path);
        const finding = files.need(path, from).catch((fault: Fault) => fault);
        const next = queue.then(async () => {
          const found = await finding;
          try {
            if (found instanceof Fault) throw found;
            return nodes > limits.nodes ? undefined : await follow(found, sort, chain, self);
          } catch (error) {
            if (error instanceof Stop) return undefined;
            if (!(error instanceof Fault)) throw error;
            const links = [...chain, found instanceof Fault ? path : found.file].join(" -> ");
            report.addAs("error", error.details.code ?? "builder-error", source, `${error.message} (${links})`, path);
            return undefined;
          }
        });
        queue = next;
        return next;
      },
    };
  }

  async function follow<Made>(
    { file, bytes }: FoundFile,
    sort: Sort<Made>,
    chain: readonly string[],
    parent: Included,
  ): Promise<Made | undefined> {
    if (chain.includes(file)) throw new Fault("these files include one another in a circle", coded("circular-include"));
    const fresh = !known.has(file);
    const entry = known.get(file) ?? { nodes: 0, height: 1 };
    if (chain.length - 1 + entry.height > limits.includeDepth) {
      throw new Fault(`includes nest deeper than the limit of ${figure(limits.includeDepth)}`, coded("depth-limit"));
    }
    known.set(file, entry);
    if (fresh) entry.root = await documents.parse(bytes, file, new Map([[sort.root, { kind: sort.nesting }]]));
    const { root } = entry;
    if (!root) return undefined;
    if (root.tag !== sort.root) {
      throw new Fault(
        `the root element of "${file}" is ${tagged(root.tag)}, and a ${sort.root}'s is ${tagged(sort.root)}`,
        coded("wrong-root"),
      );
    }
    const before = nodes;
    nodes += sort.made.has(file) ? entry.nodes : root.end - 1;
    if (nodes > limits.nodes) {
      throw new Fault(
        `the includes expand to more than the limit of ${figure(limits.nodes)} nodes`,
        coded("node-limit"),
      );
    }
    if (!sort.made.has(file)) sort.made.set(file, await sort.make(root, includerOf(file, [...chain, file], entry)));
    entry.nodes = nodes - before;
    parent.height = Math.max(parent.height, entry.height + 1);
    return sort.made.get(file);
  }

  const { file } = first.document;
  return {
    first: includerOf(file, [join(file, "")], { nodes: 0, height: 1 }),
    count(more, at) {
      nodes += more;
      if (nodes > limits.nodes)
        report.stop("node-limit", at, `this text stands for more elements than the limit of ${figure(limits.nodes)}`);
    },
    isOverLimit: () => nodes > limits.nodes,
  };
}
