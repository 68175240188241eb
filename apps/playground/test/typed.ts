// Projects as texts, with a ¦ where the cursor is.

import { typingAt } from "../src/completion/context.js";
import { helpAt } from "../src/completion/hover.js";
import { offerFor } from "../src/completion/options.js";
import type { Given } from "../src/intake/given.js";
import { takeIn } from "../src/intake/take-in.js";
import { decodeFile } from "../src/loading/load.js";
import { definitionsOf } from "../src/names/definitions.js";
import { type Project, withFiles } from "../src/project/project.js";
import { withEdits } from "../src/text/edits.js";
import { tagsOf } from "../src/text/tags.js";

type Files = Record<string, string | Uint8Array>;

export const projectOf = (files: Files): Project => ({
  main: Object.keys(files)[0],
  files: new Map(Object.entries(files)),
  plugins: [],
});

/** With no mark, the cursor is at the end of the first file. */
export function typed(given: string | Files) {
  const files = typeof given === "string" ? { "game.xml": given } : given;
  const file =
    Object.keys(files).find((path) => typeof files[path] === "string" && files[path].includes("¦")) ??
    Object.keys(files)[0];
  const text = files[file] as string;
  const project = projectOf({ ...files, [file]: text.replace("¦", "") });
  return { project, file, offset: `${text}¦`.indexOf("¦"), tags: tagsOf(project, file, []) };
}

export function typingIn(given: string | Files, more = {}) {
  const { tags, file, offset } = typed(given);
  const knowledge = { tags, names: definitionsOf(tags), marks: undefined, definition: undefined, ...more };
  return { typing: typingAt(tags, file, offset), knowledge };
}

export function optionsIn(given: string | Files, more = {}, isAsked = true) {
  const { typing, knowledge } = typingIn(given, more);
  return offerFor(typing, isAsked, knowledge).options;
}

export const offered = (...given: Parameters<typeof optionsIn>) => optionsIn(...given).map(({ label }) => label);

export function helpIn(given: string | Files, more = {}) {
  const { typing, knowledge } = typingIn(given, more);
  return helpAt(typing, knowledge);
}

export const applied = withEdits;

export const givenOf = (files: Files): Given[] =>
  Object.entries(files).map(([path, data]) => ({
    path,
    size: data.length,
    isLoose: !path.includes("/"),
    read: async () => new Uint8Array(Buffer.from(data)),
  }));

/** Gives the project that is open afterwards, and whether it is a new one. */
export async function taken(files: Files, open: Project, more = {}) {
  const setting = { open, wanted: [], decode: decodeFile, choose: async (_, places) => places.at(-1), ...more };
  const { project, placed, others } = await takeIn(givenOf(files), setting);
  return {
    project: project ?? withFiles(open, placed),
    isNew: project !== undefined,
    placed: [...placed.keys()],
    others,
  };
}
