import type { Binding, Condition, Source, StateDefinition, TreeNode } from "@tagcade/model";
import { didYouMean } from "../diagnostics/suggest.js";
import { quote } from "../diagnostics/wording.js";
import type { Draft } from "../groups/draft.js";
import { byName } from "../tree/declared-names.js";
import { child, childrenOf, fieldsOf, nameOf } from "../tree/nodes.js";
import { defineCamera } from "./camera.js";
import { defineCommands } from "./commands.js";
import { defined, some } from "./defined.js";
import type { DrawnValues } from "./drawn-values.js";
import type { ExpandedGame } from "./expanded-game.js";
import { checkDeclared, demandOf, selectFor } from "./references.js";
import { defineTimer } from "./roles.js";
import { defineSequence, defineWhen, guardOf } from "./scripts.js";
import type { Site } from "./site.js";

const IN_A_STATE: Site = { place: "S", needs: undefined };

/** The one state of a game that has none. */
export function defineSoleState(
  outermost: readonly string[],
  source: Source,
  { scope }: ExpandedGame,
): StateDefinition {
  const shows = outermost.filter((name) => !scope.isEmpty(name));
  return { name: "playing", shows, inputs: [], conditions: [], timers: [], source };
}

export function defineStates(states: TreeNode | undefined, drawn: DrawnValues, game: ExpandedGame): StateDefinition[] {
  const sets = byName(states?.children ?? [], "keys", game.report);
  const keySets = new Map([...sets].map(([name, node]) => [name, bindingsIn(node, game)]));
  const nodes = childrenOf(states, "state");
  const own = nodes.map((node): StateDefinition => {
    const shows = childrenOf(child(node, "shows"), "show").filter(
      (show) => !game.scope.isEmpty(fieldsOf<Selector>(show).object ?? ""),
    );
    const shown = (isStill: boolean): string[] =>
      shows
        .filter((show) => (fieldsOf<{ still: boolean }>(show).still ?? false) === isStill)
        .map((show) => objectOf(show, game));
    const { music } = fieldsOf<{ music: string }>(node);
    checkDeclared("sound", music, game.sounds, node, game);
    return {
      name: nameOf(node) ?? "",
      shows: shown(false),
      ...some("still", shown(true)),
      ...defineCamera(child(node, "camera"), drawn, game),
      ...defined({ music }),
      inputs: defineInputs(child(node, "inputs"), keySets, game),
      conditions: childrenOf(child(node, "conditions"), "condition").map((each) => defineCondition(each, game)),
      timers: childrenOf(child(node, "timers"), "timer").map((each) => defineTimer(each, IN_A_STATE, game)),
      ...some(
        "whens",
        childrenOf(node, "when").map((each) => defineWhen(each, IN_A_STATE, game)),
      ),
      ...some(
        "sequences",
        childrenOf(node, "sequence").map((each) => defineSequence(each, IN_A_STATE, game)),
      ),
      source: node.source,
    };
  });
  const byOwnName = new Map(own.map((state) => [state.name, state]));
  return own.map((state, index) => layOver(state, nodes[index], byOwnName, game));
}

/** A state with what it draws of those that it is over, and their camera if it has none. */
function layOver(
  state: StateDefinition,
  node: TreeNode | undefined,
  states: ReadonlyMap<string, StateDefinition>,
  game: ExpandedGame,
): StateDefinition {
  const overOf = (each: TreeNode | undefined): string | undefined => fieldsOf<{ over: string }>(each).over;
  if (!node || overOf(node) === undefined) return state;
  checkDeclared("state", overOf(node), game.states, node, game);
  const under = new Set<StateDefinition>();
  for (
    let next = states.get(overOf(node) ?? "");
    next && !under.has(next);
    next = states.get(overOf(game.states.get(next.name)) ?? "")
  ) {
    game.spend(1 + next.shows.length + (next.still?.length ?? 0), node.source);
    under.add(next);
  }
  if (under.has(state))
    game.report.add("circular-value", node.source, `the state ${quote(state.name)} would be over itself`, "over");
  const still = new Set([
    ...(state.still ?? []),
    ...[...under].flatMap((each) => [...each.shows, ...(each.still ?? [])]),
  ]);
  const viewer = [state, ...under].find((each) => each.camera !== undefined || each.tracking);
  const viewOf = viewer?.tracking && viewer !== state ? viewer.name : undefined;
  return { ...state, ...some("still", [...still]), ...defined({ camera: viewer?.camera, viewOf }) };
}

function objectOf(node: TreeNode, game: ExpandedGame): string {
  const { object } = fieldsOf<{ object: string }>(node);
  selectFor(object, node, undefined, game);
  return object ?? "";
}

/** A later binding of a key replaces an earlier, unless either has an `if`. */
function layDown(bindings: readonly Binding[]): Binding[] {
  return [...new Map(bindings.map((binding, at) => [binding.if === undefined ? binding.key : at, binding])).values()];
}

function bindingsIn(holder: TreeNode, game: ExpandedGame): Binding[] {
  const bindings = childrenOf(holder, "input").flatMap((input) => {
    const [guard, commands] = [guardOf(input, undefined, game), defineCommands(input, IN_A_STATE, game)];
    return (fieldsOf<{ button: string[] }>(input).button ?? []).map((key) => ({
      key,
      ...guard,
      commands,
      source: input.source,
    }));
  });
  return layDown(bindings);
}

function defineInputs(
  inputs: TreeNode | undefined,
  keySets: ReadonlyMap<string, Binding[]>,
  game: ExpandedGame,
): Binding[] {
  if (!inputs) return [];
  const laid = (fieldsOf<{ keys: string[] }>(inputs).keys ?? []).flatMap((name) => {
    checkDeclared("key set", name, keySets, inputs, game);
    const bindings = keySets.get(name) ?? [];
    game.spend(bindings.length, inputs.source);
    return bindings;
  });
  return layDown([...laid, ...bindingsIn(inputs, game)]);
}

const TESTS = ["atleast", "atmost", "remaining"] as const;

type Selector = Partial<Record<"class" | "object" | "variable", string>>;

function defineCondition(node: TreeNode, game: ExpandedGame): Condition {
  const selector = fieldsOf<Selector>(node);
  const test = TESTS.find((tag) => child(node, tag));
  checkSelector(selector, test, node, game);
  return defined({
    class: selector.class,
    object: selector.object,
    variable: test === "remaining" ? undefined : selector.variable,
    test: test ?? "remaining",
    threshold: game.live(child(node, test ?? ""), undefined),
    commands: defineCommands(node, IN_A_STATE, game),
    source: node.source,
  });
}

function checkSelector(
  selector: Selector,
  test: Condition["test"] | undefined,
  at: TreeNode,
  game: ExpandedGame,
): void {
  const { scope, report, damage } = game;
  const { class: kind, object, variable } = selector;
  const named = selectFor(object, at, undefined, game);
  const classed = kind === undefined ? undefined : scope.ofClass(kind, at);
  const selects = (kind ?? object) !== undefined;
  if (damage.nodes.has(at)) return;
  if (test === "remaining") {
    if (!selects)
      report.add(
        "missing-attribute",
        at.source,
        '<remaining> counts objects, so its <condition> needs class="…" or object="…"',
      );
    if (variable !== undefined)
      report.add("no-effect", at.source, "<remaining> counts objects, and does not read this variable", variable);
  } else if (variable === undefined) {
    report.add("missing-attribute", at.source, `<${test}> tests a variable, so its <condition> needs variable="…"`);
  } else if (!selects) checkGlobal(variable, at, game);
  else if (!scope.meansField(variable)) {
    const selected = named && kind !== undefined ? ofClass(named, kind) : (named ?? classed ?? []);
    const words = [object && quote(object), kind && `the class ${quote(kind)}`].filter(Boolean).join(" and ");
    demandOf("some", selected, words, { what: "variable", name: variable, at }, game);
  }
}

function* ofClass(drafts: Iterable<Draft>, kind: string): Iterable<Draft> {
  for (const draft of drafts) if (draft.traits.class === kind) yield draft;
}

function checkGlobal(name: string, at: TreeNode, { scope, report, damage }: ExpandedGame): void {
  if (scope.globals.has(name) || damage.names.has(name)) return;
  const dot = name.lastIndexOf(".");
  const owner = name.slice(0, Math.max(0, dot));
  const fix = (): string =>
    scope.first(owner)
      ? `; write object=${quote(owner)} variable=${quote(name.slice(dot + 1))}`
      : didYouMean(name, () => scope.globals.keys());
  report.add(
    "unknown-variable",
    at.source,
    () => `a condition with no class or object tests a global, and none is named ${quote(name)}${fix()}`,
    name,
  );
}
