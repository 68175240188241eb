import type { TreeNode } from "@tagcade/model";
import { openFile } from "../files/open-file.js";
import { createBriefs } from "../output/clip-words.js";
import { toJson } from "../output/json.js";
import { shownValue } from "../output/node-value.js";
import { outline } from "../output/outline.js";
import { print, printAll } from "../output/print.js";
import type { Arguments } from "../usage/command.js";

export default async function tree(given: Arguments): Promise<number> {
  const opened = await openFile(given);
  if (!opened) return 1;
  const { tree: root, definition } = opened;
  if (given.flags.has("json")) {
    await printAll(json(root));
    await print("");
  } else {
    await printAll(outline(root, createBriefs(definition)));
  }
  return 0;
}

/** A node at a time: the whole may be longer than a string can be. */
function* json(node: TreeNode): Generator<string> {
  const { tag, type, children, source } = node;
  const { file, line, column } = source;
  yield `${toJson({ tag, type, value: shownValue(node) ?? null }).slice(0, -1)},"children":[`;
  for (const [index, child] of children.entries()) {
    if (index > 0) yield ",";
    yield* json(child);
  }
  yield `],"source":${toJson({ file, line, column })}}`;
}
