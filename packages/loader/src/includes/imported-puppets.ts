// A `<puppet>` whose file is another program's. Its joints are no nodes: `rig/` lays them out from what the reader gave.

import type { PuppetFile, Source, TreeNode } from "@tagcade/model";
import type { Faults } from "../diagnostics/damage.js";
import { coded, Fault } from "../diagnostics/fault.js";
import { reportFault, warnAt } from "../diagnostics/report-fault.js";
import { figure } from "../diagnostics/wording.js";
import type { FoundFile } from "../files/files.js";
import type { Imports } from "../files/imports.js";
import type { Pictures } from "../pictures/pictures.js";
import { IMPORTED } from "../tree/nodes.js";

/** A joint's path holds the names of all above it, so the paths of a chain grow as its length squared. */
const DEEPEST = 1000;

/** What it takes to import a puppet. */
export interface Importing extends Faults {
  readonly imports: Imports;
  readonly pictures: Pictures;
  /** Counts its joints in. */
  count(nodes: number, at: Source): void;
}

/** The child that stands for the joints and clips of the file at `path`. Undefined after a fault, which has been reported. */
export async function importPuppet(
  path: string,
  source: Source,
  { imports, pictures, report, count }: Importing,
  given?: FoundFile,
): Promise<TreeNode | undefined> {
  const asker = pictures.askerOf(source.file, warnAt(source, report));
  try {
    const file = await imports.read("puppet", path, asker, given);
    const { joints } = imports.get("puppet", file) as PuppetFile;
    count(joints.length, source);
    const depths: number[] = [];
    for (const { parent } of joints) depths.push((depths[parent] ?? 0) + 1);
    if (depths.some((depth) => depth > DEEPEST))
      throw new Fault(
        `the joints of "${file}" nest deeper than the limit of ${figure(DEEPEST)}`,
        coded("depth-limit", path),
      );
    return { tag: "path", type: IMPORTED, value: file, children: [], source };
  } catch (error) {
    return void reportFault(error, source, report);
  }
}
