import type { Action, OwnInput, Role, Rule, Side, Timer, TreeNode } from "@tagcade/model";
import type { Draft } from "../groups/draft.js";
import type { Traits } from "../groups/inherit.js";
import type { Looks } from "../groups/looks.js";
import { child, childrenOf, fieldsOf, nameOf } from "../tree/nodes.js";
import { createNeeds, type Needs } from "../values/needs.js";
import { defineCommands } from "./commands.js";
import { defined } from "./defined.js";
import type { ExpandedGame } from "./expanded-game.js";
import { demandOfSelf } from "./references.js";
import { defineSequence, defineWhen, guardOf } from "./scripts.js";
import type { Site } from "./site.js";

export interface Roles {
  readonly list: readonly Role[];
  /** The index of an object's role, which it is checked against. */
  of(draft: Draft): number;
  /** Checks a group's actions, even those that each inner group replaces. */
  checkActions(group: TreeNode): void;
}

const SIDES: Readonly<Record<string, readonly Side[]>> = {
  top: ["top"],
  bottom: ["bottom"],
  left: ["left"],
  right: ["right"],
  horizontal: ["left", "right"],
  vertical: ["top", "bottom"],
  all: ["top", "bottom", "left", "right"],
};

export function createRoles(game: ExpandedGame): Roles {
  const list: Role[] = [];
  const parts = new Map<TreeNode, { readonly part: unknown; readonly needs: Needs }>();
  const byTraits = new Map<Traits, { readonly index: number; readonly needs: Needs; checked: Looks | undefined }>();
  /** Objects that do nothing share a role, if their variables have the same names. */
  const idle = new Map<string, number>();

  /** An outer group's part is made once, for all the roles that it is in. */
  function once<Part>(
    node: TreeNode,
    define: (node: TreeNode, needs: Needs, game: ExpandedGame) => Part,
    into: Needs,
  ): Part {
    let made = parts.get(node);
    if (!made) {
      const needs = createNeeds();
      made = { part: define(node, needs, game), needs };
      parts.set(node, made);
    }
    game.spend(made.needs.traits.length + made.needs.looks.length, node.source);
    for (const need of made.needs.traits) into.traits.push(need);
    for (const need of made.needs.looks) into.looks.push(need);
    return made.part as Part;
  }

  function define({ rules, actions, timers, inputs, whens, sequences, variables }: Traits, needs: Needs): number {
    const key =
      rules.length + actions.size + timers.length + inputs.length + whens.length + sequences.length === 0
        ? JSON.stringify([...variables.keys()])
        : undefined;
    const known = key === undefined ? undefined : idle.get(key);
    if (known !== undefined) return known;
    if (key !== undefined) idle.set(key, list.length);
    const role = {
      rules: rules.map((node) => once(node, defineRule, needs)),
      actions: [...actions.values()].map((node) => once(node, defineAction, needs)),
      timers: timers.map((node) => once(node, ofObject(defineTimer), needs)),
      ...(inputs.length > 0 && { inputs: inputs.map((node) => once(node, defineInput, needs)) }),
      ...(whens.length > 0 && { whens: whens.map((node) => once(node, ofObject(defineWhen), needs)) }),
      ...(sequences.length > 0 && { sequences: sequences.map((node) => once(node, ofObject(defineSequence), needs)) }),
    };
    return list.push(role) - 1;
  }

  return {
    list,
    of(draft) {
      const traits = draft.traits.shared ?? draft.traits;
      let role = byTraits.get(traits);
      if (!role) {
        const needs = createNeeds();
        role = { index: define(traits, needs), needs, checked: undefined };
        if (traits.chain.length > 0 || draft.cell) byTraits.set(traits, role);
        for (const need of needs.traits) need(draft);
      }
      if (role.checked !== draft.looks) {
        game.spend(role.needs.looks.length, draft.node.source);
        for (const need of role.needs.looks) need(draft);
      }
      role.checked = draft.looks;
      return role.index;
    },
    checkActions(group) {
      for (const action of childrenOf(child(group, "actions"), "action")) once(action, defineAction, createNeeds());
    },
  };
}

function defineRule(node: TreeNode, needs: Needs, game: ExpandedGame): Rule {
  const { scope, report, live, damage } = game;
  const fields = fieldsOf<Record<"edge" | "side" | "class" | "object" | "unless" | "sprite", string>>(node);
  const { edge, side, object, unless, sprite } = fields;
  needs.touches = edge === undefined;
  if (edge !== undefined && (fields.class ?? object ?? side) !== undefined) {
    const other = object !== undefined ? "object" : fields.class !== undefined ? "class" : "side";
    report.add(
      "conflicting-parts",
      node.source,
      `a rule is about an edge or about other objects, so it takes edge or ${other}, not both; write two rules`,
      other,
    );
  } else {
    if (object !== undefined) scope.select(object, node);
    if (fields.class !== undefined) scope.ofClass(fields.class, node);
  }
  if (unless !== undefined) scope.ofClass(unless, node);
  if (sprite !== undefined) demandOfSelf({ what: "sprite", name: sprite, at: node }, needs, game);
  const [slower, faster] = [child(node, "slower"), child(node, "faster")].map(
    (filter) => filter && live(filter, needs),
  );
  const touchPlace = damage.nodes.has(node) ? undefined : "T";
  const commands = defineCommands(node, { place: edge === undefined ? touchPlace : "E", needs }, game);
  const edges = edge === undefined ? undefined : SIDES[edge];
  return defined({
    edges,
    sides: SIDES[side ?? ""],
    class: fields.class,
    object,
    unless,
    sprite,
    slower,
    faster,
    ...guardOf(node, needs, game),
    commands,
    source: node.source,
  });
}

function defineAction(node: TreeNode, needs: Needs, game: ExpandedGame): Action {
  return { name: nameOf(node) ?? "", commands: defineCommands(node, { place: "A", needs }, game) };
}

function defineInput(node: TreeNode, needs: Needs, game: ExpandedGame): OwnInput {
  const keys = fieldsOf<{ button: string[] }>(node).button ?? [];
  return {
    keys,
    ...guardOf(node, needs, game),
    commands: defineCommands(node, { place: "A", needs }, game),
    source: node.source,
  };
}

/** For what a state may have too. */
function ofObject<Part>(
  define: (node: TreeNode, site: Site, game: ExpandedGame) => Part,
): (node: TreeNode, needs: Needs, game: ExpandedGame) => Part {
  return (node, needs, game) => define(node, { place: "O", needs }, game);
}

export function defineTimer(node: TreeNode, site: Site, game: ExpandedGame): Timer {
  const every = child(node, "every");
  return {
    repeats: every !== undefined,
    seconds: game.live(every ?? child(node, "after"), site.needs),
    ...guardOf(node, site.needs, game),
    commands: defineCommands(node, site, game),
    source: node.source,
  };
}
