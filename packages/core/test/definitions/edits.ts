// One-field edits of a stored definition, and what must come of each.

import { fileURLToPath } from "node:url";
import { loadGameFile, loadWorldFile } from "@tagcade/loader/node";
import { createGame, createWorld, FormatError, type Game, PlayError, type World } from "../../src/index.js";

export type Path = readonly (string | number)[];
type Tree = Record<string | number, unknown>;

/** The definition of a file, as it comes back from JSON. Its path is from the repository's root. */
export async function storedDefinition(path: string): Promise<Tree> {
  const file = fileURLToPath(new URL(`../../../../${path}`, import.meta.url));
  const { definition } = await (file.endsWith(".xml") ? loadGameFile : loadWorldFile)(file);
  return JSON.parse(JSON.stringify(definition));
}

/** Every field, gathered by its path without the indexes, so that a rare field is edited as often as a common one. */
export function fieldsOf(definition: Tree): Path[][] {
  const kinds = new Map<string, Path[]>();
  function visit(tree: Tree, path: Path, kind: string): void {
    for (const [key, value] of Array.isArray(tree) ? tree.entries() : Object.entries(tree)) {
      const tag = tree.type ?? tree.kind ?? "";
      const own = typeof key === "number" ? `${kind}[]` : `${kind}${tag}.${key}`;
      if (!kinds.get(own)?.push([...path, key])) kinds.set(own, [[...path, key]]);
      // Places in files, and expressions within expressions, are all alike.
      const isLeaf = key === "source" || (key === "args" && path.includes("args"));
      if (typeof value === "object" && value !== null && !isLeaf) visit(value as Tree, [...path, key], own);
    }
  }
  visit(definition, [], "");
  return [...kinds.values()];
}

const become = (value: unknown) => () => value;

/** Each gives a field's new value from its old one and its neighbours'. `undefined` deletes it. */
export const EDITS: Record<string, (old: unknown, neighbours: unknown[]) => unknown> = {
  deleted: become(undefined),
  ...Object.fromEntries(
    [null, true, false, "", "nothing", "self", "other", "constructor", [], {}, [0]].map((value) => [
      JSON.stringify(value),
      become(value),
    ]),
  ),
  ...Object.fromEntries(
    [0, 1, -1, 0.5, 1e-320, 99_999, 1e9, -1e9, 2 ** 53 - 1, 1e99, 1e308, -1e308].map((value) => [value, become(value)]),
  ),
  "one more": (old) => (Array.isArray(old) ? [...old, ...old.slice(0, 1)] : Number(old) + 1),
  "its first neighbour": (_, neighbours) => neighbours[0],
  "its last neighbour": (_, neighbours) => neighbours.at(-1),
};

/** A copy with one field changed. The rest is shared with the original. */
export function edited(tree: Tree, [key, ...rest]: Path, edit: (typeof EDITS)[string]): Tree {
  const value = rest.length > 0 ? edited(tree[key] as Tree, rest, edit) : edit(tree[key], Object.values(tree));
  if (Array.isArray(tree)) return tree.toSpliced(Number(key), 1, ...(value === undefined ? [] : [value])) as never;
  const { [key]: _, ...others } = tree;
  return value === undefined ? others : { ...tree, [key]: value };
}

export const open = (definition: Tree, kind = definition.kind): Game | World =>
  kind === "world" ? createWorld(definition as never) : createGame(definition as never);

function demandFinite(value: unknown, path: string): void {
  if (typeof value === "number" && !Number.isFinite(value)) throw new Error(`${path} is ${value}`);
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return;
  for (const [key, part] of Object.entries(value)) demandFinite(part, `${path}.${key}`);
}

/** Throws unless the definition is refused at once, or plays soundly. */
export function tryOut(definition: Tree, kind: unknown, frames = 12): "refused" | "played" {
  let played: Game | World;
  try {
    played = open(definition, kind);
  } catch (error) {
    if (error instanceof FormatError) return "refused";
    // A verb or a behaviour of an unknown type is taken for a plug-in's.
    if (error instanceof PlayError && error.diagnostic.code === "missing-plugin") return "refused";
    throw error;
  }
  for (let frame = 0; frame < frames; frame++) {
    if ("press" in played) pressSomething(played, frame);
    played.step();
  }
  demandFinite("press" in played ? played.findAll() : played.joints, "report");
  demandFinite(played.draw(), "scene");
  const hash = played.hash();
  played.restore(JSON.parse(JSON.stringify(played.snapshot())));
  if (played.hash() !== hash) throw new Error("its snapshot changed in JSON");
  return "played";
}

/** Leaves the title with space, and then holds each other key for two frames. */
function pressSomething(game: Game, frame: number): void {
  const keys = game.keys.filter((key) => key !== "p" && key !== "escape");
  if (frame % 2 === 1 || keys.length === 0) return;
  for (const key of ["space", ...keys]) game.release(key);
  game.press(frame === 0 ? "space" : keys[(frame / 2) % keys.length]);
}
