// The page's end of the worker that loads.

import { wrap } from "comlink";
import { Refusal } from "../errors/refusal.js";
import { importPlugins } from "../project/plugins.js";
import type { Project } from "../project/project.js";
import type { Build, Findings } from "./build.js";
import type { Service } from "./worker.js";

const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module", name: "loader" });
const service = wrap<Service>(worker);
const waiting = new Set<(reason: Refusal) => void>();
let failure: Refusal | undefined;
let builds = 0;

worker.addEventListener("error", () => {
  failure = new Refusal("The playground's loader could not be started. Reload the page.");
  for (const reject of waiting) reject(failure);
});

/** An error loses its class on the way, and a worker that failed to start never answers. */
function answerTo<Answer>(call: Promise<Answer>): Promise<Answer> {
  return new Promise((resolve, reject) => {
    if (failure) return reject(failure);
    waiting.add(reject);
    call
      .then(resolve, (error: Error) => reject(error.name === "Refusal" ? new Refusal(error.message) : error))
      .finally(() => waiting.delete(reject));
  });
}

export const load = (project: Project): Promise<Findings> => answerTo(service.load(project));

/** Fetches the build of the project that was loaded last. Copying it is what takes the page's time. */
export async function takeBuild(project: Project, shown: Build | undefined): Promise<Build | undefined> {
  const id = ++builds;
  const [built, plugins] = await Promise.all([answerTo(service.take(id, shown?.id)), importPlugins(project.plugins)]);
  return built && { ...built, id, project, plugins, originsOf: (which) => answerTo(service.originsOf(id, which)) };
}

export const format = (project: Project, path: string): Promise<string> => answerTo(service.format(project, path));

export const decode = (bytes: Uint8Array, path: string): Promise<string> => answerTo(service.decode(bytes, path));
