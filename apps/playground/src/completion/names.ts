// The names that a game has given, from its last good build.

import type { GameDefinition, ObjectDefinition, TreeNode } from "@tagcade/loader";
import { FIELDS, OPERATORS } from "@tagcade/model";
import type { Build } from "../project/load.js";

const unique = (names: readonly (string | undefined)[]): string[] => [...new Set(names)].flatMap((name) => name ?? []);
const namesOf = (things: readonly { readonly name?: string }[]): string[] => unique(things.map(({ name }) => name));

/** One object for each `<object>` or `<member>`: a map's thousands of tiles add nothing worth offering. */
const samples = ({ objects }: GameDefinition): ObjectDefinition[] =>
  objects.filter(({ source }, at) => source !== objects[at - 1]?.source);

const selectorsOf = ({ name, grid, groups }: ObjectDefinition): string[] =>
  [...groups, grid ?? name].filter((selector) => !/\.\d+$/.test(selector));

function variablesOf(game: GameDefinition, fields: readonly string[]): string[] {
  const owned = samples(game).flatMap((object) =>
    ["self", ...selectorsOf(object)].flatMap((owner) =>
      [...namesOf(object.variables), ...fields].map((name) => `${owner}.${name}`),
    ),
  );
  return unique([...namesOf(game.variables), ...owned]);
}

function nodesOf(tree: TreeNode, tag: string): TreeNode[] {
  // Includes share their nodes, so a set also keeps the walk as short as the files.
  const nodes = new Set([tree]);
  for (const node of nodes) for (const child of node.children) nodes.add(child);
  return [...nodes].filter((node) => node.tag === tag);
}

const namedIn = (tree: TreeNode, tag: string): string[] =>
  namesOf(nodesOf(tree, tag).map(({ value }) => Object(value)));

/** What an attribute of a tag may refer to. */
export function namesFor(tag: string, attribute: string, { definition: game, tree }: Build): string[] {
  if (["state", "sound", "sprite", "action", "keys", "joint", "puppet"].includes(attribute))
    return namedIn(tree, attribute);
  if (game.kind !== "game") return [];
  const objects = samples(game);
  if (["object", "toward", "away"].includes(attribute) || (tag === "tell" && attribute === "to"))
    return unique(objects.flatMap(selectorsOf));
  if (["class", "unless"].includes(attribute)) return unique(objects.map((object) => object.class));
  if (attribute === "burn" || (attribute === "variable" && tag === "condition"))
    return namesOf([...game.variables, ...objects.flatMap(({ variables }) => variables)]);
  if (attribute === "variable") return variablesOf(game, []);
  return tag === "random" ? namesInExpressions(game, "") : [];
}

/** An object's fields are offered only after a dot, or they would bury the rest. */
export function namesInExpressions(game: GameDefinition, word: string): string[] {
  const functions = Object.keys(OPERATORS).filter((name) => /^[a-z]/.test(name) && name !== "negate");
  const frames = ["window.width", "window.height", "area.width", "area.height", "pointer.x", "pointer.y"];
  return [...variablesOf(game, word.includes(".") ? FIELDS : []), ...frames, ...functions];
}

/** The tags that stand under this one somewhere in the tree. It serves where the XSD is silent, as in a world. */
export function tagsSeenUnder(tag: string, { tree }: Build): string[] {
  return unique(nodesOf(tree, tag).flatMap(({ children }) => children.map((child) => child.tag)));
}
