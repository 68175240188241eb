import type { Command, CommandValues, Direction, Expression, TreeNode } from "@tagcade/model";
import { quote } from "../diagnostics/wording.js";
import { subject } from "../groups/draft.js";
import { isField } from "../names/scope.js";
import { child, fieldsOf } from "../tree/nodes.js";
import { type Needs, refuseSelf } from "../values/live.js";
import { isWritten, SELF } from "../values/written.js";
import { type Defining, defined } from "./defining.js";
import { isBuiltIn, misplacement, type Place } from "./places.js";
import { checkDeclared, demandOf, demandOfSelf, selectFor } from "./references.js";
import { defineTell } from "./tell.js";

/** Where a list of commands stands. In a state no object is acting, so there are no `needs`. */
export interface Site {
  /** Undefined where a fault hides it. */
  readonly place: Place | undefined;
  readonly needs: Needs | undefined;
}

interface Attributes {
  readonly object: string;
  readonly variable: string;
  readonly direction: Direction;
  readonly burn: string;
  readonly sprite: string;
  readonly action: string;
  readonly state: string;
  readonly sound: string;
}

const JUMP_SECONDS = 0.3;

/** The children of a rule, condition or timer that are its own, and no commands. */
const HEADS = new Set(["slower", "faster", "atleast", "atmost", "remaining", "every", "after"]);

export function defineCommands(holder: TreeNode, site: Site, defining: Defining): Command[] {
  return holder.children
    .filter(({ tag, type }) => !(HEADS.has(tag) && type === "expression"))
    .map((node) => ({ type: node.type, value: defineValue(node, site, defining), source: node.source }));
}

function defineValue(node: TreeNode, { place, needs }: Site, defining: Defining): unknown {
  const { type } = node;
  if (!isBuiltIn(type)) return bindExpressions(node.value, node, needs, defining);
  const fault = place && misplacement(type, place);
  if (!fault) return defined(defineBuiltIn(type, node, needs, defining));
  defining.report.add("misplaced-command", node.source, fault);
  return undefined;
}

/** A plug-in's value is its own affair, but for the expressions in it. */
function bindExpressions(value: unknown, node: TreeNode, needs: Needs | undefined, defining: Defining): unknown {
  if (isWritten(value)) {
    // With no tag, so that a plug-in's <scale> is not held to the range of a built-in one.
    return defining.live({ ...(node.children.find((each) => each.value === value) ?? node), tag: "" }, needs, value);
  }
  if (typeof value !== "object" || value === null) return value;
  const bind = (part: unknown): unknown => bindExpressions(part, node, needs, defining);
  return Array.isArray(value)
    ? value.map(bind)
    : Object.fromEntries(Object.entries(value).map(([key, part]) => [key, bind(part)]));
}

function defineBuiltIn(
  type: keyof CommandValues,
  node: TreeNode,
  needs: Needs | undefined,
  defining: Defining,
): object {
  const { object, variable, direction, burn, sprite, action, state, sound } = fieldsOf<Attributes>(node);
  const selected = selectFor(object, node, needs, defining);
  const amount = (): Expression => defining.live(node, needs);
  if (burn !== undefined && needs) demandOfSelf({ what: "variable", name: burn, at: node }, needs, defining);
  switch (type) {
    case "inc":
    case "dec":
    case "set":
      return {
        variable: variable === undefined ? undefined : bindTarget(variable, node, needs, defining),
        amount: amount(),
      };
    case "thrust":
    case "turn":
      needs?.traits.push((draft) => {
        if (draft.traits.heading || draft.traits.damaged) return;
        const message = (): string =>
          `${subject(draft, node)} has no <heading>, which <${type}> needs; add <heading>0</heading>`;
        defining.report.add("missing-heading", node.source, message);
      });
      return { direction, amount: amount(), burn };
    case "deflect":
    case "move":
    case "hop":
    case "accelerate":
    case "release":
    case "reveal":
      return { object, direction, amount: amount(), burn };
    case "jump": {
      const seconds = child(node, "seconds");
      const distance = defining.live(child(node, "distance"), needs);
      return { direction, distance, seconds: seconds ? defining.live(seconds, needs) : JUMP_SECONDS };
    }
    case "tell":
      return defineTell(node, needs, defining);
    case "become":
      if (sprite !== undefined) checkLook(sprite, object, selected, node, needs, defining);
      return { sprite, object };
    case "trigger":
      if (selected && object !== undefined && action !== undefined) {
        demandOf("some", selected, quote(object), { what: "action", name: action, at: node }, defining);
      }
      return { object, action };
    default:
      checkDeclared("state", state, defining.states, node, defining);
      checkDeclared("sound", sound, defining.sounds, node, defining);
      return { object, state, sound };
  }
}

function checkLook(
  name: string,
  object: string | undefined,
  selected: ReturnType<typeof selectFor>,
  at: TreeNode,
  needs: Needs | undefined,
  defining: Defining,
): void {
  const demand = { what: "sprite", name, at } as const;
  if (selected && object !== undefined) demandOf("every", selected, quote(object), demand, defining);
  else if (needs && (object ?? SELF) === SELF) demandOfSelf(demand, needs, defining);
  else if (object === undefined && !defining.damage.nodes.has(at)) {
    defining.report.add(
      "missing-attribute",
      at.source,
      'in a state, <become> needs object="…" to say whose look it changes',
    );
  }
}

/** The variable that `inc`, `dec` or `set` changes. */
function bindTarget(name: string, at: TreeNode, needs: Needs | undefined, defining: Defining): Expression {
  const { scope, report } = defining;
  const target = scope.bind(name, at);
  if (typeof target === "number") {
    if (!Number.isNaN(target))
      report.add("unknown-variable", at.source, `${quote(name)} is not a variable, and cannot be changed`, name);
    return Number.NaN;
  }
  if (target.op === "global") return target;
  const demand = { what: "variable", name: target.name, at, near: name } as const;
  if (target.owner === SELF) {
    if (!needs) return refuseSelf(name, at, report);
    demandOfSelf(demand, needs, defining);
  } else if (isField(target.name) && !scope.first(target.owner)?.traits.variables.has(target.name)) {
    report.add(
      "unknown-variable",
      at.source,
      `${quote(name)} is not a variable: it can be read, but not changed`,
      name,
    );
  } else demandOf("some", scope.select(target.owner, at) ?? [], quote(target.owner), demand, defining);
  return target;
}
