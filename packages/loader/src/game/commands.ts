import type { Command, CommandValues, Direction, Expression, If, Steer, TreeNode } from "@tagcade/model";
import { quote } from "../diagnostics/wording.js";
import { child, fieldsOf } from "../tree/nodes.js";
import type { Needs } from "../values/live.js";
import { isWritten, SELF } from "../values/written.js";
import { type Defining, defined } from "./defining.js";
import { HELD, isBuiltIn, misplacement, type Place } from "./places.js";
import { checkDeclared, demandOf, demandOfSelf, selectFor } from "./references.js";
import { bindTarget, demandHeading } from "./targets.js";
import { defineTell } from "./tell.js";

/** Where a list of commands stands. In a state no object is acting, so there are no `needs`. */
export interface Site {
  /** Undefined where a fault hides it. */
  readonly place: Place | undefined;
  readonly needs: Needs | undefined;
  /** Whether it is inside an `<if>`. */
  readonly conditional?: boolean;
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

/** The children of a rule, condition, timer or `<if>` that are its own, and no commands. */
const HEADS = new Set(["slower", "faster", "atleast", "atmost", "remaining", "every", "after", "value"]);

export function defineCommands(holder: TreeNode, site: Site, defining: Defining): Command[] {
  return holder.children
    .filter(({ tag, type }) => !(HEADS.has(tag) && type === "expression") && type !== "else")
    .map((node) => ({ type: node.type, value: defineValue(node, site, defining), source: node.source }));
}

function defineValue(node: TreeNode, site: Site, defining: Defining): unknown {
  const { place, needs, conditional } = site;
  const { type } = node;
  if (!isBuiltIn(type)) return bindExpressions(node.value, node, needs, defining);
  if (type === "if") return defined(defineIf(node, site, defining));
  const held = place === "A" && HELD.includes(fieldsOf<{ message: string }>(node).message ?? type);
  const fault =
    held && conditional
      ? `in an action this <${type}> lasts while its key is down, so it cannot stand in an <if>; put the <if> around the <trigger>, or use <set>`
      : place && misplacement(type, place);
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
      needs?.traits.push((draft) => demandHeading(draft, node, defining));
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
    case "steer":
      return defineSteer(node, needs, defining);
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

function defineIf(node: TreeNode, site: Site, defining: Defining): If {
  const { report, live, damage } = defining;
  const [atleast, atmost] = ["atleast", "atmost"].map((tag) => child(node, tag) && live(child(node, tag), site.needs));
  if (atleast === undefined && atmost === undefined && !damage.nodes.has(node)) {
    report.add("missing-child", node.source, "<if> needs <atleast>, <atmost> or both, to test its <value> against");
  }
  if (typeof atleast === "number" && typeof atmost === "number" && atleast > atmost) {
    report.add(
      "no-effect",
      node.source,
      `no value is at least ${atleast} and at most ${atmost}, so this is never true`,
    );
  }
  const [otherwise, second] = node.children.filter(({ type }) => type === "else");
  if (second)
    report.add("duplicate-child", second.source, "<else> is given twice in <if>; put another <if> inside the first");
  else if (otherwise && otherwise !== node.children.at(-1)) {
    report.add(
      "child-order",
      otherwise.source,
      "<else> should come last; the commands after it run when the test is true",
    );
  }
  const inside = { ...site, conditional: true };
  return {
    value: live(child(node, "value"), site.needs),
    atleast,
    atmost,
    commands: defineCommands(node, inside, defining),
    otherwise: otherwise ? defineCommands(otherwise, inside, defining) : [],
  };
}

function defineSteer(node: TreeNode, needs: Needs | undefined, defining: Defining): Steer {
  const { report, damage } = defining;
  const { direction, toward, away } = fieldsOf<Steer>(node);
  const ways = [direction, toward, away].filter((way) => way !== undefined).length;
  if (ways !== 1 && !damage.nodes.has(node)) {
    report.add(
      ways === 0 ? "missing-attribute" : "conflicting-parts",
      node.source,
      '<steer> takes exactly one of direction="…", toward="…" and away="…"',
    );
  }
  if ((toward ?? away) === SELF)
    report.add("misplaced-self", node.source, "an object cannot steer by itself; name another", SELF);
  selectFor(toward ?? away, node, needs, defining);
  return { direction, toward, away, amount: defining.live(node, needs) };
}
