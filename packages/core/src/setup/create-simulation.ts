import type { GameDefinition, Plugin } from "@tagcade/model";
import { createContact } from "../collisions/contact.js";
import { TouchLedger } from "../collisions/ledger.js";
import { NO_SEARCH, type TouchSearch } from "../collisions/search/search.js";
import { isBuiltInVerb } from "../commands/compile-commands.js";
import { createProgram } from "../commands/program.js";
import { usesVerb } from "../commands/uses-verb.js";
import { ViewIndex } from "../drawing/view-index.js";
import type { PlayLimits } from "../game/game.js";
import { createPuppets } from "../objects/puppet.js";
import { checkPlugins, limitsFrom } from "../options.js";
import { handlersOf } from "../plugins.js";
import type { Simulation } from "../simulation.js";
import { IndexList } from "../state/index-list.js";
import { IndexQueue } from "../state/index-queue.js";
import { createState, layOut } from "../state/layout.js";
import { Rides } from "../state/rides.js";
import { Wakefulness } from "../state/wakefulness.js";
import { createCatalogue } from "./catalogue.js";
import { compileGame } from "./compile-game.js";
import { startGame } from "./start-game.js";
import { orderStarts } from "./start-order.js";

export interface SimulationOptions {
  readonly seed: number;
  readonly limits?: Partial<PlayLimits> | undefined;
  readonly plugins?: readonly Plugin[] | undefined;
  /** The tests pass their all-pairs oracle here. */
  readonly Search: new (
    sim: Simulation,
  ) => TouchSearch;
}

/** A game at frame 0. */
export function createSimulation(
  definition: GameDefinition,
  { seed, limits, plugins: given, Search }: SimulationOptions,
): Simulation {
  const plugins = checkPlugins(given);
  const count = definition.objects.length;
  const area = definition.window.area ?? definition.window;
  const catalogue = createCatalogue(definition);
  const layout = layOut(definition);
  const { numbers, bodies, drives, slots, header, stack, down, holds, queue, behaviours } = createState(count, layout);
  // One literal, with no spread, so that every simulation has the same hidden class.
  const sim: Simulation = {
    numbers,
    bodies,
    drives,
    slots,
    header,
    stack,
    down,
    holds,
    queue,
    behaviours,
    definition,
    count,
    area: [area.width, area.height],
    limits: limitsFrom(limits),
    layout,
    catalogue,
    startOrder: orderStarts(definition, catalogue, layout),
    program: createProgram(count),
    verbs: handlersOf(plugins, ({ verbs }) => verbs, isBuiltInVerb),
    puppets: new Map(),
    shows: definition.states.map(({ shows }) => shows.map(catalogue.span)),
    looks: definition.objects.map(() => []),
    intervals: new Float64Array(count),
    wakefulness: new Wakefulness(count),
    search: NO_SEARCH,
    view: new ViewIndex(bodies),
    phase: "other",
    now: 0,
    side: 0,
    other: -1,
    key: -1,
    tapped: [],
    takingUp: { start: 0, end: count },
    rides: definition.roles.some((role) => usesVerb(role, "carry")) ? new Rides(count) : undefined,
    tests: 0,
    work: 0,
    contact: createContact(),
    ledger: new TouchLedger(),
    edgeQueue: new IndexQueue(count),
    blockDeeds: new Uint8Array(catalogue.blocks.length),
    busyBlocks: new IndexList(catalogue.blocks.length),
    push: new Float64Array(2),
    sounds: [],
    listeners: [],
    thrown: [],
    reported: new Set(),
    faults: [],
  };
  createPuppets(sim, plugins);
  compileGame(sim);
  startGame(sim, seed);
  // The search sizes its grids by the objects, so it comes last.
  sim.search = new Search(sim);
  return sim;
}
