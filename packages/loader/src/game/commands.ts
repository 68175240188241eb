import {
  type Assignment,
  type Command,
  commandNamed,
  type Expression,
  isHeld,
  type LogicValues,
  type Selection,
  type TreeNode,
  type Word,
} from "@tagcade/model";
import { isWritten, SELF } from "../expressions/written.js";
import { fieldsOf } from "../tree/nodes.js";
import { misplacement } from "../tree/places.js";
import type { Needs } from "../values/needs.js";
import { defineParts } from "./command-parts.js";
import { defined } from "./defined.js";
import type { ExpandedGame } from "./expanded-game.js";
import { LOGIC_DEFINERS } from "./logic-commands.js";
import type { Site } from "./site.js";
import { defineTell } from "./tell.js";

/** The locals that they make end with them. */
export function defineCommands(holder: TreeNode, site: Site, game: ExpandedGame): Command[] {
  return game.locals.within(() => holder.children.flatMap((node) => defineCommand(node, site, game) ?? []));
}

/** Undefined for one of its holder's own children. */
function defineCommand(node: TreeNode, site: Site, game: ExpandedGame): Command | undefined {
  const plugin = game.pluginOf(node);
  const word = plugin ? plugin.words?.find(({ type }) => type === node.type) : commandNamed(node.type);
  if (word ? !word.command : !plugin) return undefined;
  const selections: Record<string, Selection> = {};
  const value = word
    ? defineValue(word, node, site, game, selections)
    : bindExpressions(node.value, node, site.needs, game);
  return {
    type: node.type,
    value,
    source: node.source,
    ...(Object.keys(selections).length > 0 && { selections }),
  } as Command;
}

function defineValue(
  word: Word,
  node: TreeNode,
  site: Site,
  game: ExpandedGame,
  selections: Record<string, Selection>,
): unknown {
  const { needs } = site;
  const fault = misfit(word, node, site, game.scope.isShort);
  if (fault) {
    game.report.add("misplaced-command", node.source, fault);
    return undefined;
  }
  if (actsOnSelf(word, node)) needs?.selfUses?.push({ at: node });
  const inside = (holder: TreeNode | undefined, mayWait = false): Command[] =>
    holder ? defineCommands(holder, { ...site, conditional: true, mayWait: mayWait && site.mayWait }, game) : [];
  const definer = word.needsShort && !game.pluginOf(node) ? LOGIC_DEFINERS[node.type as keyof LogicValues] : undefined;
  if (definer) return defined(definer({ node, site, game, inside: (mayWait) => inside(node, mayWait) }));
  // Its path is cut in two, and each message has other parts.
  if (node.type === "tell") return defined(defineTell(node, needs, game));
  const value = defineParts(word, node, needs, game, selections);
  if (fieldsOf<Assignment>(node).isJoined) value.isJoined = true;
  if (word.holds) value.commands = inside(node, node.type === "if");
  if (node.type === "if") {
    value.otherwise = inside(checkIf(node, value, game), true);
    if (value.test !== undefined)
      Object.assign(value, { test: undefined, value: truthOf(value.test as Expression), atleast: 1 });
  }
  if (node.type === "steer" && (node.value.toward ?? node.value.away) === SELF && node.value.object === undefined)
    game.report.add("misplaced-self", node.source, "an object cannot steer by itself; name another", SELF);
  return defined(value);
}

/** Whether it does something to the object that runs it, and so cannot run without one. */
function actsOnSelf({ command, attributes }: Word, node: TreeNode): boolean {
  const namesAnother = attributes?.object?.needsShort && fieldsOf<{ object: string }>(node).object !== undefined;
  return command?.places.includes("S") === false && !namesAnother;
}

/** Why a command cannot stand where it does, if it cannot. */
function misfit(word: Word, node: TreeNode, { place, needs, conditional }: Site, isShort: boolean): string | undefined {
  const { type, command } = word;
  if (!place || !command || (type === "wait" && word.needsShort)) return undefined;
  if (place === "A" && conditional && isHeld(word, node.value)) {
    const fix = isShort
      ? 'takes no if="…" and stands in no other command; put the if="…" on the <input>, or use <set>'
      : "cannot stand in an <if>; put the <if> around the <trigger>, or use <set>";
    return `in an action this <${type}> lasts while its key is down, so it ${fix}`;
  }
  if (needs?.selfUses && type === "reset" && fieldsOf<{ object: string }>(node).object === undefined)
    return 'in a routine a bare <reset/> could mean two things; write <reset object="self"/> or <restart/>';
  const places = (isShort && command.shortPlaces) || command.places;
  if (place === "S" && places.includes("S") && actsOnSelf(word, node))
    return `a state belongs to no object, so this <${type}> needs object="…"`;
  return misplacement(type, { places }, place)?.replace("an object's timer;", needs?.selfUses ? "a routine;" : "$&");
}

/** A test as 0 or 1. */
function truthOf(test: Expression): Expression {
  if (typeof test === "number") return Number.isNaN(test) ? test : Number(test !== 0);
  return /^([=!<>]|not$|and$|or$)/.test(test.op) ? test : { op: "!=", args: [test, 0] };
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
  { test, value, atleast, atmost }: Record<string, unknown>,
  { report, damage, scope }: ExpandedGame,
): TreeNode | undefined {
  if (test !== undefined) {
    if ((value ?? atleast ?? atmost) !== undefined)
      report.add("conflicting-parts", node.source, "<if> takes a test, or a value with its bounds, and not both");
  } else if (value === undefined) {
    if (!damage.nodes.has(node)) report.add("missing-child", node.source, '<if> needs test="…"');
  } else if (atleast === undefined && atmost === undefined && !damage.nodes.has(node)) {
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
