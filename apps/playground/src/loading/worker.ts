import type { Origin } from "@tagcade/loader";
import { expose } from "comlink";
import { importPlugins } from "../project/plugins.js";
import type { Project } from "../project/project.js";
import type { Built, Findings } from "./build.js";
import { decodeFile, formatFile, loadProject, type Outcome } from "./load.js";

let latest: Outcome["loaded"];
const taken = new Map<number, Outcome["loaded"]>();

/** A giver is only named, and all that it holds would be copied with it. */
function withBareGiver(origin: Origin): Origin {
  const { giver } = origin;
  const value = typeof giver.value === "string" ? giver.value : { name: Object(giver.value).name };
  return { ...origin, giver: { ...giver, value, children: [] } as Origin["giver"] };
}

const service = {
  async load(project: Project): Promise<Findings> {
    const { loaded, ...findings } = await loadProject(project, await importPlugins(project.plugins));
    latest = loaded;
    return findings;
  },
  /** Hands over the last load, and keeps its origins under a number, beside those of the build that is on show. */
  take(id: number, shown: number | undefined): Built | undefined {
    if (!latest) return undefined;
    for (const each of taken.keys()) if (each !== shown) taken.delete(each);
    taken.set(id, latest);
    const { definition, tree, sources, pictureFiles } = latest;
    return { definition, tree, sources, pictureFiles };
  },
  originsOf(id: number, which: string | number): Origin[] {
    const loaded = taken.get(id);
    const origins = typeof which === "string" ? loaded?.originsOf?.(which) : loaded?.originsOfPart?.(which);
    return origins?.map(withBareGiver) ?? [];
  },
  format: async (project: Project, path: string): Promise<string> =>
    formatFile(project, path, await importPlugins(project.plugins)),
  decode: decodeFile,
};

export type Service = typeof service;

expose(service);
