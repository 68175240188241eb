// The names that a game has given, from its last good build.

import type { GameDefinition, ObjectDefinition, TreeNode } from "@tagcade/loader";
import {
  type Clip,
  FIELDS,
  type Form,
  FUNCTIONS,
  type Nameable,
  PROPERTIES,
  type Rig,
  SHORT_FIELDS,
} from "@tagcade/model";
import type { Build } from "../project/load.js";
import { LOGIC_WORDS } from "./help.js";
import type { Scope } from "./scope.js";

const unique = (names: readonly (string | undefined)[]): string[] => [...new Set(names)].flatMap((name) => name ?? []);
const namesOf = (things: readonly { readonly name?: string }[]): string[] => unique(things.map(({ name }) => name));

/** One object for each `<object>` or `<member>`: a map's thousands of tiles add nothing worth offering. */
const samples = ({ objects }: GameDefinition): ObjectDefinition[] =>
  objects.filter(({ source }, at) => source !== objects[at - 1]?.source);

const selectorsOf = ({ name, grid, groups, isPlaceholder }: ObjectDefinition): string[] =>
  (isPlaceholder ? groups : [...groups, grid ?? name]).filter((selector) => !/\.\d+$/.test(selector));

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

const rigsOf = (definition: Build["definition"]): readonly Rig[] =>
  definition.kind === "world" ? [definition] : (definition.rigs ?? []);

/** Those that were written, imported or are to be learnt. */
export const clipsOf = (definition: Build["definition"]): Clip[] =>
  rigsOf(definition).flatMap(({ clips = [] }) => clips);

/** The names that the project has given to things of one kind. */
export function namesFor(kind: Nameable, { definition: game, tree, marks }: Build): string[] {
  const objects = game.kind === "game" ? samples(game) : [];
  const owned = objects.flatMap(({ variables }) => variables);
  switch (kind) {
    case "state":
    case "sound":
    case "sheet":
    case "action":
    case "routine":
      return namedIn(tree, kind);
    case "joint":
    case "puppet":
      return namesOf(rigsOf(game).flatMap(({ parts }) => parts.filter((part) => part.kind === kind)));
    case "clip":
      return namesOf(clipsOf(game));
    case "kind":
    case "layer":
    case "tag":
      return [...marks[kind]];
    case "look":
      return namedIn(tree, "sprite");
    case "key set":
      return namedIn(tree, "keys");
    case "object":
      return unique(objects.flatMap(selectorsOf));
    case "class":
      return unique(objects.map((object) => object.class));
    case "own variable":
      return namesOf(owned);
    case "variable":
      return game.kind === "game" ? namesOf([...game.variables, ...owned]) : [];
    case "target":
      return game.kind === "game" ? variablesOf(game, []) : [];
  }
}

const WRITABLE = SHORT_FIELDS.filter((name) => PROPERTIES[name].isWritable);

const ownVariablesOf = (game: GameDefinition): string[] => namesOf(samples(game).flatMap(({ variables }) => variables));

/** Which object a bound name stands for is not known here, so it is offered every object's variables. */
const partsOf = (owners: readonly string[], game: GameDefinition, fields: readonly string[]): string[] =>
  owners.flatMap((owner) => [...ownVariablesOf(game), ...fields].map((name) => `${owner}.${name}`));

/** What a query, or a command's `object`, may select. */
export const selectionsOf = (game: GameDefinition, { objects }: Scope): string[] =>
  unique([...objects, ...samples(game).flatMap((object) => [...selectorsOf(object), object.class])]);

/** An object's fields are offered only after a dot, or they would bury the rest. */
export function namesInExpressions(game: GameDefinition, word: string, form: Form, scope: Scope): string[] {
  const frames = ["window.width", "window.height", "area.width", "area.height", "pointer.x", "pointer.y"];
  const isDotted = word.includes(".");
  const fields = !isDotted ? [] : form === "tagcade" ? SHORT_FIELDS : FIELDS;
  const names = [...variablesOf(game, fields), ...frames, ...Object.keys(FUNCTIONS)];
  if (form !== "tagcade") return names;
  return unique([
    ...scope.locals,
    ...names,
    ...namesOf(game.lists ?? []),
    ...(game.levels ?? []).flatMap(({ name }) => [`${name}.map`, `${name}.maps`]),
    ...selectionsOf(game, scope),
    // Any query may bind `it`.
    ...(isDotted ? partsOf(["it", ...scope.objects], game, fields) : []),
    ...LOGIC_WORDS.keys(),
  ]);
}

/** What may be an attribute of a command that assigns. Only its own fields are offered before a dot. */
export function namesToAssign(game: GameDefinition, word: string, { locals, objects }: Scope): string[] {
  const own = WRITABLE.map((name) => `self.${name}`);
  return unique([
    ...locals,
    ...variablesOf(game, word.includes(".") ? WRITABLE : []),
    ...own,
    ...partsOf(objects, game, WRITABLE),
  ]);
}

/** What may be an attribute of a `<spawn>`. */
export const namesToSpawnWith = (game: GameDefinition): string[] => unique([...WRITABLE, ...ownVariablesOf(game)]);

/** The tags that stand under this one somewhere in the tree. */
export function tagsSeenUnder(tag: string, { tree }: Build): string[] {
  return unique(nodesOf(tree, tag).flatMap(({ children }) => children.map((child) => child.tag)));
}
