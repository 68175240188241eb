// What a declaration tells of its command: its value, and the checks on the names in it.

import { type Nameable, readPart, type Selection, type TreeNode, type Word, type WordPart } from "@tagcade/model";
import { list, quote } from "../diagnostics/wording.js";
import { isWritten, SELF } from "../expressions/written.js";
import type { Draft } from "../groups/draft.js";
import { child, childrenOf, fieldsOf } from "../tree/nodes.js";
import type { Needs } from "../values/needs.js";
import type { ExpandedGame } from "./expanded-game.js";
import { checkDeclared, demandOf, demandOfSelf, selectFor } from "./references.js";
import { selectBy } from "./select.js";
import { bindTarget, demandHeading } from "./targets.js";

/** A command that is being defined. */
interface Use {
  readonly node: TreeNode;
  readonly needs: Needs | undefined;
  readonly game: ExpandedGame;
  /** Its `object`, and the objects that this selects. A look or an action is theirs. */
  readonly object: string | undefined;
  readonly selected: Iterable<Draft> | undefined;
  readonly selections: Record<string, Selection>;
}

/** Checks a name, and may give what stands for it in the definition. */
const CHECKS: Readonly<Record<Nameable, (name: string, use: Use) => unknown>> = {
  object: (name, use) => void select(name, use),
  routine: (name, { node, game }) => checkDeclared("routine", name, game.routines.declared, node, game),
  class: (name, { node, game }) => void game.scope.ofClass(name, node),
  state: (name, { node, game }) => checkDeclared("state", name, game.states, node, game),
  sound: (name, { node, game }) => checkDeclared("sound", name, game.sounds, node, game),
  target: (name, { node, needs, game }) => bindTarget(name, node, needs, game),
  "own variable": (name, { node, needs, game }) =>
    needs && demandOfSelf({ what: "variable", name, at: node }, needs, game),
  action: (name, { node, game, object, selected }) =>
    selected && demandOf("some", selected, quote(object ?? ""), { what: "action", name, at: node }, game),
  look: checkLook,
  // In a command, only its handler can tell what these mean.
  variable: () => undefined,
  "key set": () => undefined,
  clip: () => undefined,
  joint: () => undefined,
  puppet: () => undefined,
  sheet: () => undefined,
  tag: () => undefined,
  kind: () => undefined,
  layer: () => undefined,
};

/** The attributes, children and amount of a command. Whatever is faulty has been reported, and is left out. `selections` is filled with its names that select otherwise than an object's does. */
export function defineParts(
  word: Word,
  node: TreeNode,
  needs: Needs | undefined,
  game: ExpandedGame,
  selections: Record<string, Selection>,
): Record<string, unknown> {
  const fields = fieldsOf<Record<string, unknown>>(node);
  const object = word.attributes?.object?.names === "object" ? fieldsOf<{ object: string }>(node).object : undefined;
  const use: Use = {
    node,
    needs,
    game,
    object,
    selections,
    selected: select(object, { node, needs, game, selections }),
  };
  const value: Record<string, unknown> = {};
  for (const [name, part] of Object.entries(word.attributes ?? {})) {
    const given = fields[name];
    const isName = part.names && typeof given === "string" && !(name === "object" && object !== undefined);
    value[name] = (isName ? CHECKS[part.names](given, use) : undefined) ?? definePart(part, given, node, use);
  }
  for (const [tag, part] of Object.entries(word.children ?? {})) {
    const values = childrenOf(node, tag).map((each) => definePart(part, each.value, each, use));
    value[tag] = readPart(part).repeats ? values : (values[0] ?? part.default);
  }
  if (word.amount) value.amount = game.live(node, needs);
  if (word.command?.needs === "heading") needs?.traits.push((draft) => demandHeading(draft, node, game));
  if (word.oneOf && !game.damage.nodes.has(node)) checkOneOf(word.oneOf, use);
  return value;
}

function select(
  name: string | undefined,
  { node, needs, game, selections }: Omit<Use, "object" | "selected">,
): Iterable<Draft> | undefined {
  if (!game.scope.isShort) return selectFor(name, node, needs, game);
  const selected = selectBy(name, node, needs, game);
  if (name !== undefined && selected && selected.selection.by !== "name") selections[name] = selected.selection;
  return selected?.drafts;
}

function definePart(part: WordPart, given: unknown, at: TreeNode, { needs, game }: Use): unknown {
  const { type } = readPart(part);
  if (type === "pair") return { x: game.live(child(at, "x"), needs), y: game.live(child(at, "y"), needs) };
  if (given === undefined) return part.default;
  return type === "expression"
    ? game.live(at, needs, typeof given === "number" || isWritten(given) ? given : Number.NaN)
    : given;
}

function checkOneOf(names: readonly string[], { node, game }: Use): void {
  const count = names.filter((name) => name in fieldsOf(node)).length;
  if (count === 1) return;
  const message = `<${node.type}> takes exactly one of ${list(
    names.map((name) => `${name}="…"`),
    "and",
  )}`;
  game.report.add(count === 0 ? "missing-attribute" : "conflicting-parts", node.source, message);
}

function checkLook(name: string, { node, needs, game, object, selected, selections }: Use): void {
  const demand = { what: "sprite", name, at: node } as const;
  if (selected && object !== undefined)
    demandOf(Object.hasOwn(selections, object) ? "some" : "every", selected, quote(object), demand, game);
  else if (needs && (object ?? SELF) === SELF) demandOfSelf(demand, needs, game);
  else if (object === undefined && !game.damage.nodes.has(node)) {
    game.report.add(
      "missing-attribute",
      node.source,
      `in a state, <${node.type}> needs object="…" to say whose look it changes`,
    );
  }
}
