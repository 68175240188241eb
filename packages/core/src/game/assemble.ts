import type { GameDefinition, Plugin } from "@tagcade/model";
import type { PlayLimits } from "../collisions/budget.js";
import { wakeAfresh } from "../collisions/coasting.js";
import { type Collisions, createCollisions } from "../collisions/collisions.js";
import { compileRules } from "../collisions/compile-rules.js";
import type { TouchSearch } from "../collisions/search.js";
import { contactVerbs } from "../collisions/verbs.js";
import { Compiler } from "../commands/compiler.js";
import { objectVerbs } from "../commands/object-verbs.js";
import { valueVerbs } from "../commands/value-verbs.js";
import type { VerbName, Verbs } from "../commands/verb.js";
import { Drawing } from "../drawing/drawing.js";
import { checkPlugins } from "../errors/plugin-handlers.js";
import type { Feature, Parts, Services, StartedFeature } from "../frame/feature.js";
import { createStep, type Stages } from "../frame/step.js";
import { createObjects } from "../objects/objects.js";
import { Resets } from "../objects/resets.js";
import { compileConditions } from "../states/conditions.js";
import { Keys } from "../states/keys.js";
import { Stack } from "../states/stack.js";
import { stateVerbs } from "../states/verbs.js";
import type { KeptValues } from "../storage/stored.js";
import { Values } from "../values/values.js";

/** Whatever its verbs are. */
export type AnyFeature = Omit<Feature<VerbName>, "start"> & {
  start(parts: Parts): Omit<StartedFeature<never>, "verbs"> & { readonly verbs?: Partial<Verbs<VerbName>> };
};

export interface AssemblyOptions {
  readonly seed: number;
  readonly kept?: KeptValues | undefined;
  readonly limits?: Partial<PlayLimits> | undefined;
  readonly plugins?: readonly Plugin[] | undefined;
  /** The tests pass their all-pairs oracle here. */
  readonly Search: new (
    collisions: Collisions,
  ) => TouchSearch;
}

/** A game's parts, and what its features add to them. */
export interface Assembly {
  readonly parts: Parts;
  readonly stages: Stages;
  readonly services: Services;
  step(): void;
  refresh(isPatched?: boolean): void;
}

/** The commands that every game can use. */
export const coreVerbs = (
  parts: Parts,
): ReturnType<typeof valueVerbs> &
  ReturnType<typeof objectVerbs> &
  ReturnType<typeof contactVerbs> &
  ReturnType<typeof stateVerbs> => ({
  ...valueVerbs(parts, parts.values),
  ...objectVerbs(parts),
  ...contactVerbs(parts.collisions),
  ...stateVerbs(parts, parts.stack, parts.resets),
});

function createParts(definition: GameDefinition, { limits, plugins: given }: AssemblyOptions): Parts {
  const plugins = checkPlugins(given);
  const objects = createObjects(definition);
  const values = new Values(objects);
  const stack = new Stack(objects);
  return {
    ...objects,
    resets: new Resets(objects),
    values,
    compiler: new Compiler(values),
    stack,
    keys: new Keys(objects, stack),
    collisions: createCollisions(objects, values.cause, limits),
    drawing: new Drawing(objects, values),
    plugins,
  };
}

/** Puts a game together, at frame 0. */
export function assemble(
  definition: GameDefinition,
  features: readonly AnyFeature[],
  options: AssemblyOptions,
): Assembly {
  const parts = createParts(definition, options);
  const { state, bodies, forces, resets, values, compiler, stack, keys, collisions } = parts;
  const started = features.map((feature) => feature.start(parts));
  state.seal();

  compiler.add(coreVerbs(parts));
  for (const { verbs, refinements } of started) compiler.add(verbs, refinements);
  compileRules(collisions, definition, values, compiler);
  for (const feature of started) feature.compile?.();
  keys.compile(definition.states, values, compiler);
  const runFirstCondition = compileConditions(parts, values, compiler, stack);

  const services: Services = Object.assign({}, ...started.map((feature) => feature.services));
  services.startWith?.(options.kept);
  resets.start(options.seed);
  stack.start();
  wakeAfresh(bodies);
  // The search sizes its grids by the objects, so it comes last.
  bodies.legWatcher = collisions.search = new options.Search(collisions);

  const stages: Stages = Object.assign({}, ...started.map((feature) => feature.stages));
  const refreshes = started.flatMap((feature) => feature.refresh ?? []);
  return {
    parts,
    stages,
    services,
    step: createStep({ header: state.header, keys, forces, collisions, runFirstCondition }, stages),
    refresh(isPatched) {
      for (const refresh of refreshes) refresh(isPatched);
      if (!isPatched) wakeAfresh(bodies);
      collisions.search.restore(isPatched);
      bodies.view.markAllMoved();
    },
  };
}
