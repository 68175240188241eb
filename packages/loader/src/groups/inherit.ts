// The rules of inheritance. Each value is kept as the element that gave it, which is how its origin is known.

import type { TreeNode } from "@tagcade/model";
import type { Faults } from "../diagnostics/damage.js";
import { didYouMean } from "../diagnostics/suggest.js";
import { quote } from "../diagnostics/wording.js";
import type { Budget } from "../limits/budget.js";
import { byName, variablesIn } from "../tree/declared-names.js";
import { child, childrenOf, fieldsOf, nameOf } from "../tree/nodes.js";
import { HALVES } from "./halves.js";
import { inheritShapes, type Shapes } from "./shapes.js";

type Part = TreeNode | undefined;

/** Sprites, their animation, the hitbox and how it is drawn. Members that change none of these share one, and so does all that is made from it. */
export interface Appearance {
  readonly shapes: Shapes;
  readonly animation: Part;
  readonly hitbox?: Part;
  /** The children of `<draw>`, by tag. */
  readonly draw?: ReadonlyMap<string, TreeNode> | undefined;
}

/** What a member may give for itself. */
export interface Body {
  appearance: Appearance;
  /** Each may give the middle instead. */
  x: Part;
  y: Part;
  vx: Part;
  vy: Part;
  /** Whether a fault may be why a part is missing. */
  damaged: boolean;
}

/** What only a group or a lone object gives. The members of a group share one. */
export interface Traits {
  /** The groups around the object, outermost first, and their names. */
  readonly chain: readonly TreeNode[];
  readonly groups: readonly string[];
  readonly class: string | undefined;
  /** The group or object whose attribute that is. */
  readonly classGiver: Part;
  /** The outermost group or object that asks for lockstep, and the `<lockstep>` by which it does. */
  readonly block: { readonly name: string; readonly node: TreeNode } | undefined;
  readonly acceleration: { readonly x: Part; readonly y: Part } | undefined;
  readonly heading: Part;
  readonly drag: Part;
  readonly facing: Part;
  readonly hidden: Part;
  readonly fixed: Part;
  readonly collisions: Part;
  readonly enabled: Part;
  readonly type: Part;
  readonly rules: readonly TreeNode[];
  readonly actions: ReadonlyMap<string, TreeNode>;
  readonly variables: ReadonlyMap<string, TreeNode>;
  readonly timers: readonly TreeNode[];
  readonly inputs: readonly TreeNode[];
  readonly whens: readonly TreeNode[];
  readonly sequences: readonly TreeNode[];
  readonly actors: readonly TreeNode[];
  /** For a member that gives starting values of its own, the traits of its group. All else is the same in them. */
  readonly shared?: Traits;
  /** Whether a fault may be why a part, an action or a variable is missing. */
  readonly damaged: boolean;
}

export const NO_BODY: Readonly<Body> = {
  appearance: { shapes: new Map(), animation: undefined },
  x: undefined,
  y: undefined,
  vx: undefined,
  vy: undefined,
  damaged: false,
};

export const NO_TRAITS: Traits = {
  chain: [],
  groups: [],
  class: undefined,
  classGiver: undefined,
  block: undefined,
  acceleration: undefined,
  heading: undefined,
  drag: undefined,
  facing: undefined,
  hidden: undefined,
  fixed: undefined,
  collisions: undefined,
  enabled: undefined,
  type: undefined,
  rules: [],
  actions: new Map(),
  variables: new Map(),
  timers: [],
  inputs: [],
  whens: [],
  sequences: [],
  actors: [],
  damaged: false,
};

/** The member rule: take from the group whatever is left out, a half of a vector at a time. */
export function inheritBody(outer: Readonly<Body>, node: TreeNode, faults: Faults, budget: Budget): Body {
  const damaged = faults.damage.nodes;
  const { appearance, x, y, vx, vy } = outer;
  const body = { appearance, x, y, vx, vy, damaged: outer.damaged || (damaged.size > 0 && damaged.has(node)) };
  let restyled = false;
  for (const part of node.children) {
    const { tag } = part;
    const half = HALVES.get(tag);
    if (half) body[half] = part;
    else if (tag === "position") {
      body.x = child(part, "x") ?? body.x;
      body.y = child(part, "y") ?? body.y;
    } else if (tag === "velocity") {
      body.vx = child(part, "x") ?? body.vx;
      body.vy = child(part, "y") ?? body.vy;
    } else if (OF_APPEARANCE.has(tag)) restyled = true;
    if (damaged.size > 0 && damaged.has(part)) body.damaged ||= ["position", "velocity", "sprite"].includes(tag);
  }
  if (restyled) {
    const { shapes, animation, hitbox, draw } = appearance;
    const drawn = child(node, "draw")?.children;
    budget.spend(shapes.size, node.source);
    body.appearance = {
      shapes: inheritShapes(shapes, childrenOf(node, "sprite"), faults),
      animation: child(node, "animation") ?? animation,
      hitbox: child(node, "hitbox") ?? hitbox,
      draw: drawn ? new Map([...(draw ?? []), ...drawn.map((each) => [each.tag, each] as const)]) : draw,
    };
  }
  return body;
}

/** Single things are replaced, rules and timers added, and actions, variables and actors joined. */
export function inheritTraits(outer: Traits, node: TreeNode, name: string, faults: Faults, budget: Budget): Traits {
  const { chain, rules, actions, variables, timers } = outer;
  budget.spend(
    chain.length +
      rules.length +
      actions.size +
      variables.size +
      timers.length +
      outer.inputs.length +
      outer.whens.length +
      outer.sequences.length +
      outer.actors.length,
    node.source,
  );
  const own = fieldsOf<{ class: string }>(node);
  const [collisions, acceleration, ownActions, ownVariables] = PARTS.map((tag) => child(node, tag));
  const lockstep = child(collisions, "lockstep");
  const isGroup = node.tag === "group";
  const broken = (part: Part): boolean => part !== undefined && faults.damage.nodes.has(part);
  const sound = (part: Part): Part => (broken(part) ? undefined : part);
  const unnamed = (part: Part): boolean => part?.children.some((each) => nameOf(each) === undefined) ?? false;
  return {
    chain: isGroup ? [...chain, node] : chain,
    groups: isGroup ? [...outer.groups, name] : outer.groups,
    class: own.class ?? outer.class,
    classGiver: own.class === undefined ? outer.classGiver : node,
    block: outer.block ?? (lockstep?.value ? { name, node: lockstep } : undefined),
    acceleration: acceleration
      ? { x: child(acceleration, "x") ?? outer.acceleration?.x, y: child(acceleration, "y") ?? outer.acceleration?.y }
      : outer.acceleration,
    heading: child(node, "heading") ?? outer.heading,
    drag: child(node, "drag") ?? outer.drag,
    facing: sound(child(node, "facing")) ?? outer.facing,
    hidden: sound(child(node, "hidden")) ?? outer.hidden,
    fixed: sound(child(node, "fixed")) ?? outer.fixed,
    collisions: collisions ?? outer.collisions,
    enabled: child(collisions, "enabled") ?? outer.enabled,
    type: sound(child(collisions, "type")) ?? outer.type,
    rules: joined(rules, childrenOf(collisions, "collision")),
    actions: ownActions ? new Map([...actions, ...byName(ownActions.children, "action", faults.report)]) : actions,
    variables: ownVariables ? new Map([...variables, ...variablesIn(ownVariables, faults.report)]) : variables,
    timers: joined(timers, childrenOf(child(node, "timers"), "timer")),
    inputs: joined(outer.inputs, childrenOf(child(node, "inputs"), "input")),
    whens: joined(outer.whens, childrenOf(node, "when")),
    sequences: joined(outer.sequences, childrenOf(node, "sequence")),
    actors: joinActors(outer.actors, childrenOf(node, "actor")),
    damaged:
      outer.damaged ||
      [node, collisions, acceleration, ownActions, ownVariables].some(broken) ||
      [ownActions, ownVariables].some(unnamed),
  };
}

/** A member's `<variables>` give other starting values to those of its group. */
export function restartVariables(shared: Traits, list: TreeNode, { report }: Faults): Traits {
  const variables = new Map(shared.variables);
  for (const [name, node] of variablesIn(list, report)) {
    if (variables.has(name)) variables.set(name, node);
    else if (!shared.damaged) {
      const fix = (): string =>
        didYouMean(name, () => variables.keys()) || "; declare it in the group, or make this an <object>";
      const message = (): string =>
        `a member only gives starting values to the variables of its group, which has no ${quote(name)}${fix()}`;
      report.add("unknown-variable", node.source, message, name);
    }
  }
  return { ...shared, variables, shared };
}

const joined = (outer: readonly TreeNode[], inner: readonly TreeNode[]): readonly TreeNode[] =>
  inner.length > 0 ? [...outer, ...inner] : outer;

/** An inner actor replaces an outer one of its name. */
function joinActors(outer: readonly TreeNode[], inner: readonly TreeNode[]): readonly TreeNode[] {
  if (inner.length === 0) return outer;
  const replaced = new Set(inner.map(nameOf));
  return [...outer.filter((actor) => nameOf(actor) === undefined || !replaced.has(nameOf(actor))), ...inner];
}

const OF_APPEARANCE = new Set(["sprite", "animation", "hitbox", "draw"]);

const PARTS = ["collisions", "acceleration", "actions", "variables"];
