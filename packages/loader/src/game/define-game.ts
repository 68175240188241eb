import type { GameDefinition, TreeNode } from "@tagcade/model";
import type { Faults } from "../diagnostics/damage.js";
import { silenced } from "../diagnostics/report.js";
import { quote } from "../diagnostics/wording.js";
import { namesIn, writtenOf } from "../expressions/written.js";
import { readArt } from "../groups/art.js";
import { expand } from "../groups/expand.js";
import { createOrigins } from "../groups/find-origins.js";
import type { OriginsOf } from "../groups/origin.js";
import { createRigs } from "../groups/rigs.js";
import type { Budget } from "../limits/budget.js";
import { constantsOf } from "../names/built-in.js";
import { readDeclared } from "../names/declared.js";
import { checkNames } from "../names/reserved.js";
import { createScope, type Scope } from "../names/scope.js";
import type { Pictures } from "../pictures/pictures.js";
import type { BuiltTree } from "../tree/built-tree.js";
import { byName } from "../tree/declared-names.js";
import { child, childrenOf, fieldsOf } from "../tree/nodes.js";
import { createCounts } from "../values/counts.js";
import { createLiveValues } from "../values/live.js";
import { createStartingValues, type StartingValues } from "../values/starting.js";
import { checkWorkings } from "../warnings/check-workings.js";
import { type Ground, growArea } from "./area.js";
import { some } from "./defined.js";
import { createDrawnValues } from "./drawn-values.js";
import type { ExpandedGame } from "./expanded-game.js";
import { defineLists } from "./lists.js";
import { defineObjects, numberObjects } from "./objects.js";
import { createRoles } from "./roles.js";
import { RoutineCalls } from "./routine-calls.js";
import { defineRoutines } from "./scripts.js";
import { defineSounds } from "./sounds.js";
import { defineSoleState, defineStates } from "./states.js";
import { defineWindow } from "./window.js";

/** The definition of a game's tree. It is only good if no error was reported. */
export async function defineGame(
  { root: tree, isShort, formulas, imports, pluginOf }: BuiltTree,
  pictures: Pictures,
  faults: Faults,
  budget: Budget,
): Promise<{ definition: GameDefinition; originsOf: OriginsOf } | undefined> {
  const { report } = faults;
  const [variables, sounds, objects, states] = ["variables", "sounds", "objects", "states"].map((tag) =>
    child(tree, tag),
  );
  const given = defineWindow(child(tree, "window"), report, budget.limits);
  // With no objects, every name in the states would be an echo.
  if (!objects) return undefined;

  const constants = constantsOf(given);
  const declared = readDeclared(tree, faults);
  const { globals, kept } = declared;
  for (const [name, { source }] of globals) {
    if (constants.has(name))
      report.add("no-effect", source, `${quote(name)} is a built-in name, so this variable is never read`, name);
  }
  const counts = createCounts(given, declared, faults, budget);
  const rigs = createRigs(pictures, { pluginOf, imports }, faults, budget);
  const art = readArt(tree, (list) => declared.lists.get(list)?.texts, counts.of, pictures, faults, budget.limits);
  const expansion = expand(objects, counts.of, art, (file) => imports.get("map", file), rigs, isShort, faults, budget);
  const quiet = { ...faults, report: silenced(report) };
  const early = (): StartingValues =>
    createStartingValues(
      createScope({ window: given }, declared, expansion, isShort, quiet),
      pictures.sizes,
      quiet.report,
      budget,
    );
  const ground: Ground =
    isShort && expansion.maps.length > 0 ? growArea(given, expansion.maps, early(), report) : { window: given };
  const scope = createScope(ground, declared, expansion, isShort, faults);
  if (isShort) checkNames(expansion, declared, report);
  const starting = createStartingValues(scope, pictures.sizes, report, budget);
  const game: ExpandedGame = {
    ...faults,
    ...budget,
    scope,
    starting,
    rigs,
    ...createLiveValues(scope, starting, report),
    routines: new RoutineCalls(tree, report),
    states:
      isShort && !child(states, "state")
        ? new Map([["playing", tree]])
        : byName(states?.children ?? [], "state", report),
    sounds: byName(sounds?.children ?? [], "sound", report),
    pluginOf,
    answered: new Set(),
  };
  const roles = createRoles(game);
  const drawn = createDrawnValues(game);
  const parts = {
    variables: [...globals].map(([name, node]) => ({
      name,
      value: starting.value(node),
      source: node.source,
      ...(kept.has(name) && { isKept: true as const }),
    })),
    ...some("lists", defineLists(game)),
    ...some("routines", defineRoutines(game)),
    draws: starting.sharedRandoms,
    sounds: defineSounds(sounds, game),
    objects: defineObjects(expansion, roles, drawn, game),
    roles: roles.list,
    states: defineStates(states, drawn, game),
  };
  if (isShort && parts.states.length === 0) parts.states.push(defineSoleState(expansion.outermost, tree.source, game));

  counts.explain(starting);
  for (const group of expansion.groups) roles.checkActions(group);
  game.routines.check(scope);
  if (scope.properties.has("index")) parts.objects = numberObjects(parts.objects, expansion.drafts);
  for (const holder of [...expansion.groups, ...expansion.gaps, ...childrenOf(tree, "sheet"), variables])
    checkUnread(holder, scope);
  checkWorkings({ ...ground, ...parts }, expansion, scope, starting, formulas, report);
  const hasFiles = expansion.maps.some(({ maps }) => maps.list.some((map) => "file" in map));
  const mapped = hasFiles && (await import("./tile-maps.js")).defineMaps(expansion.maps, parts.states, pictures, game);
  const definition: GameDefinition = {
    format: 1,
    kind: "game",
    ...ground,
    ...(isShort && fieldsOf<{ touches: string }>(tree).touches !== "velocity" && { touches: "placement" }),
    ...(scope.properties.size > 0 && { properties: [...scope.properties].sort() }),
    ...parts,
    ...mapped,
    ...(rigs.list.length > 0 && { rigs: rigs.list.map(({ rig }) => rig) }),
    pictures: await pictures.decode(),
  };
  return { definition, originsOf: createOrigins(objects, expansion) };
}

/** The parts of a group that are checked elsewhere, whether or not an object ends up with them. */
const READ_ELSEWHERE = new Set([
  "group",
  "collisions",
  "actions",
  "timers",
  "inputs",
  "when",
  "sequence",
  "random",
  "puppet",
  "actor",
]);

/** A value that every member replaces, or the gap of a count of 1, is never worked out. Its names still count. */
function checkUnread(holder: TreeNode | undefined, scope: Scope): void {
  for (const node of holder?.children ?? []) {
    if (READ_ELSEWHERE.has(node.tag)) continue;
    for (const name of namesIn(writtenOf(node))) scope.bind(name, node);
    checkUnread(node, scope);
  }
}
