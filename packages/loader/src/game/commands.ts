import type { Command, CommandValues, Direction, Expression, If, Steer, TreeNode } from "@tagcade/model";
import { quote } from "../diagnostics/wording.js";
import { isWritten, SELF } from "../expressions/written.js";
import { child, fieldsOf } from "../tree/nodes.js";
import { HELD, isBuiltIn, misplacement, type Place } from "../tree/places.js";
import type { Needs } from "../values/live.js";
import { defined } from "./defined.js";
import type { ExpandedGame } from "./expanded-game.js";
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

export function defineCommands(holder: TreeNode, site: Site, game: ExpandedGame): Command[] {
  return holder.children
    .filter(({ tag, type }) => !(HEADS.has(tag) && type === "expression") && type !== "else")
    .map((node) => ({ type: node.type, value: defineValue(node, site, game), source: node.source }));
}

function defineValue(node: TreeNode, site: Site, game: ExpandedGame): unknown {
  const { place, needs, conditional } = site;
  const { type } = node;
  if (!isBuiltIn(type)) return bindExpressions(node.value, node, needs, game);
  if (type === "if") return defined(defineIf(node, site, game));
  const held = place === "A" && HELD.includes(fieldsOf<{ message: string }>(node).message ?? type);
  const fault =
    held && conditional
      ? `in an action this <${type}> lasts while its key is down, so it cannot stand in an <if>; put the <if> around the <trigger>, or use <set>`
      : place && misplacement(type, place);
  if (!fault) return defined(defineBuiltIn(type, node, needs, game));
  game.report.add("misplaced-command", node.source, fault);
  return undefined;
}

/** A plug-in's value is its own affair, but for the expressions in it. */
function bindExpressions(value: unknown, node: TreeNode, needs: Needs | undefined, game: ExpandedGame): unknown {
  if (isWritten(value)) {
    // With no tag, so that a plug-in's <scale> is not held to the range of a built-in one.
    return game.live({ ...(node.children.find((each) => each.value === value) ?? node), tag: "" }, needs, value);
  }
  if (typeof value !== "object" || value === null) return value;
  const bind = (part: unknown): unknown => bindExpressions(part, node, needs, game);
  return Array.isArray(value)
    ? value.map(bind)
    : Object.fromEntries(Object.entries(value).map(([key, part]) => [key, bind(part)]));
}

function defineBuiltIn(
  type: keyof CommandValues,
  node: TreeNode,
  needs: Needs | undefined,
  game: ExpandedGame,
): object {
  const { object, variable, direction, burn, sprite, action, state, sound } = fieldsOf<Attributes>(node);
  const selected = selectFor(object, node, needs, game);
  const amount = (): Expression => game.live(node, needs);
  if (burn !== undefined && needs) demandOfSelf({ what: "variable", name: burn, at: node }, needs, game);
  switch (type) {
    case "inc":
    case "dec":
    case "set":
      return {
        variable: variable === undefined ? undefined : bindTarget(variable, node, needs, game),
        amount: amount(),
      };
    case "thrust":
    case "turn":
      needs?.traits.push((draft) => demandHeading(draft, node, game));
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
      const distance = game.live(child(node, "distance"), needs);
      return { direction, distance, seconds: seconds ? game.live(seconds, needs) : JUMP_SECONDS };
    }
    case "steer":
      return defineSteer(node, needs, game);
    case "tell":
      return defineTell(node, needs, game);
    case "become":
      if (sprite !== undefined) checkLook(sprite, object, selected, node, needs, game);
      return { sprite, object };
    case "trigger":
      if (selected && object !== undefined && action !== undefined) {
        demandOf("some", selected, quote(object), { what: "action", name: action, at: node }, game);
      }
      return { object, action };
    default:
      checkDeclared("state", state, game.states, node, game);
      checkDeclared("sound", sound, game.sounds, node, game);
      return { object, state, sound };
  }
}

function checkLook(
  name: string,
  object: string | undefined,
  selected: ReturnType<typeof selectFor>,
  at: TreeNode,
  needs: Needs | undefined,
  game: ExpandedGame,
): void {
  const demand = { what: "sprite", name, at } as const;
  if (selected && object !== undefined) demandOf("every", selected, quote(object), demand, game);
  else if (needs && (object ?? SELF) === SELF) demandOfSelf(demand, needs, game);
  else if (object === undefined && !game.damage.nodes.has(at)) {
    game.report.add(
      "missing-attribute",
      at.source,
      'in a state, <become> needs object="…" to say whose look it changes',
    );
  }
}

function defineIf(node: TreeNode, site: Site, game: ExpandedGame): If {
  const { report, live, damage } = game;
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
    commands: defineCommands(node, inside, game),
    otherwise: otherwise ? defineCommands(otherwise, inside, game) : [],
  };
}

function defineSteer(node: TreeNode, needs: Needs | undefined, game: ExpandedGame): Steer {
  const { report, damage } = game;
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
  selectFor(toward ?? away, node, needs, game);
  return { direction, toward, away, amount: game.live(node, needs) };
}
