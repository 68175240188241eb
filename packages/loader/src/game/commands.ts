import {
  type Assignment,
  type Command,
  commandNamed,
  isHeld,
  type Place,
  type TreeNode,
  type Word,
} from "@tagcade/model";
import { isWritten, SELF } from "../expressions/written.js";
import { fieldsOf } from "../tree/nodes.js";
import { misplacement } from "../tree/places.js";
import type { Needs } from "../values/live.js";
import { defineParts } from "./command-parts.js";
import { defined } from "./defined.js";
import type { ExpandedGame } from "./expanded-game.js";
import { defineTell } from "./tell.js";

/** Where a list of commands stands. In a state no object is acting, so there are no `needs`. */
export interface Site {
  /** Undefined where a fault hides it. */
  readonly place: Place | undefined;
  readonly needs: Needs | undefined;
  /** Whether it is inside another command. */
  readonly conditional?: boolean;
}

export function defineCommands(holder: TreeNode, site: Site, game: ExpandedGame): Command[] {
  return holder.children.flatMap((node) => {
    const plugin = game.pluginOf(node);
    const word = plugin ? plugin.words?.find(({ type }) => type === node.type) : commandNamed(node.type);
    // The rest are the holder's own children.
    if (word ? !word.command : !plugin) return [];
    const value = word ? defineValue(word, node, site, game) : bindExpressions(node.value, node, site.needs, game);
    return { type: node.type, value, source: node.source } as Command;
  });
}

function defineValue(word: Word, node: TreeNode, site: Site, game: ExpandedGame): unknown {
  const { place, needs, conditional } = site;
  const fault =
    place === "A" && conditional && isHeld(word, node.value)
      ? `in an action this <${word.type}> lasts while its key is down, so it cannot stand in an <if>; put the <if> around the <trigger>, or use <set>`
      : place && word.command && misplacement(word.type, word.command, place);
  if (fault) {
    game.report.add("misplaced-command", node.source, fault);
    return undefined;
  }
  // Its path is cut in two, and each message has other parts.
  if (node.type === "tell") return defined(defineTell(node, needs, game));
  const value = defineParts(word, node, needs, game);
  const inside = (holder: TreeNode | undefined): Command[] =>
    holder ? defineCommands(holder, { ...site, conditional: true }, game) : [];
  if (fieldsOf<Assignment>(node).isJoined) value.isJoined = true;
  if (word.holds) value.commands = inside(node);
  if (node.type === "if") value.otherwise = inside(checkIf(node, value, game));
  if (node.type === "steer" && (node.value.toward ?? node.value.away) === SELF)
    game.report.add("misplaced-self", node.source, "an object cannot steer by itself; name another", SELF);
  return defined(value);
}

/** What a plug-in's builder makes is its own affair, but for the expressions in it. */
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

/** Gives its `<else>`. */
function checkIf(
  node: TreeNode,
  { atleast, atmost }: Record<string, unknown>,
  { report, damage, scope }: ExpandedGame,
): TreeNode | undefined {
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
  else if (otherwise && otherwise !== node.children.at(-1) && !scope.isShort) {
    report.add(
      "child-order",
      otherwise.source,
      "<else> should come last; the commands after it run when the test is true",
    );
  }
  return otherwise;
}
