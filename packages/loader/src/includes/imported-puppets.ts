// A `<puppet>` whose file is another program's. Its joints are no nodes: `rig/` lays them out from what the reader gave.

import type { BuildContext, Source, TreeNode } from "@tagcade/model";
import type { Faults } from "../diagnostics/damage.js";
import { reportFault } from "../diagnostics/report-fault.js";
import type { FoundFile } from "../files/files.js";
import type { Imports } from "../files/imports.js";
import type { Pictures } from "../pictures/pictures.js";
import { IMPORTED } from "../tree/nodes.js";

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
  const warn: BuildContext["warn"] = (message, details) =>
    report.addAs("warning", details?.code ?? "builder-warning", source, message, details?.near);
  const asker = {
    from: source.file,
    warn,
    readPicture: (other: string, from: string) => pictures.measure(other, from, warn),
  };
  try {
    const file = await imports.read("puppet", path, asker, given);
    count(imports.get("puppet", file)?.joints.length ?? 0, source);
    return { tag: "path", type: IMPORTED, value: file, children: [], source };
  } catch (error) {
    return void reportFault(error, source, report);
  }
}
