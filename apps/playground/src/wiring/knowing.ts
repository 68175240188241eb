import type { Knowledge } from "../completion/knowledge.js";
import { type Definitions, definitionsOf } from "../names/definitions.js";
import { type Tags, tagsOf } from "../text/tags.js";
import type { Workspace } from "./workspace.js";

let last: { readonly key: readonly unknown[]; readonly tags: Tags; names?: Definitions } | undefined;

/** The open project's texts as they are now. They are read once for each edit. */
export function tagsIn({ editorPane: { project, shown, plugins } }: Workspace): Tags {
  const key = [project, shown, plugins.length];
  if (!last || key.some((each, at) => each !== last?.key[at])) last = { key, tags: tagsOf(project, shown, plugins) };
  return last.tags;
}

export function knowledgeOf(workspace: Workspace): Knowledge & { readonly shown: string } {
  const { editorPane, gamePane } = workspace;
  const tags = tagsIn(workspace);
  const names = last?.names ?? definitionsOf(tags);
  if (last) last.names = names;
  return {
    tags,
    names,
    marks: editorPane.findings?.marks,
    definition: gamePane.player.build?.definition,
    shown: editorPane.shown,
  };
}
