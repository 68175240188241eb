import type { Diagnostic, GameDefinition, Sound, Span, Verb } from "@tagcade/model";
import type { Contact } from "./collisions/contact.js";
import type { TouchLedger } from "./collisions/ledger.js";
import type { TouchSearch } from "./collisions/search/search.js";
import type { Program } from "./commands/program.js";
import type { ViewIndex } from "./drawing/view-index.js";
import type { GameEvent, PlayLimits } from "./game/game.js";
import type { Look } from "./objects/look.js";
import type { Handlers } from "./plugins.js";
import type { LiveRig } from "./rig/live-rig.js";
import type { Catalogue } from "./setup/catalogue.js";
import type { StartOrder } from "./setup/start-order.js";
import type { IndexList } from "./state/index-list.js";
import type { IndexQueue } from "./state/index-queue.js";
import type { Layout, State } from "./state/layout.js";
import type { Rides } from "./state/rides.js";
import type { Wakefulness } from "./state/wakefulness.js";

/** The part of a frame that is running, where that changes what a command does. */
export type Phase = "other" | "edges" | "move";

/** One running game. Objects, states, keys and classes are indexes here. Every function of the core takes it first. */
export interface Simulation extends State {
  // Views of `numbers`.
  readonly bodies: Float64Array;
  readonly drives: Float64Array;
  readonly slots: Float64Array;
  readonly header: Float64Array;

  // Fixed by the definition.
  readonly definition: GameDefinition;
  readonly count: number;
  /** The width and the height of the area. */
  readonly area: readonly [number, number];
  readonly limits: PlayLimits;
  readonly layout: Layout;
  readonly catalogue: Catalogue;
  readonly startOrder: StartOrder;
  readonly program: Program;
  /** The plug-ins' verbs. */
  readonly verbs: Handlers<Verb>;
  /** By object. Their poses and their actors' states are in the state. */
  readonly puppets: Map<number, LiveRig>;
  /** For each state, the objects that it shows. */
  readonly shows: readonly (readonly Span[])[];

  // Fixed by the definition and the seed.
  /** For each object, its looks. */
  readonly looks: (readonly Look[])[];
  /** For each animated object, how many frames each picture lasts. */
  readonly intervals: Float64Array;

  // Caches. They never change a result.
  readonly wakefulness: Wakefulness;
  search: TouchSearch;
  /** True for every object that is not awake. */
  readonly view: ViewIndex;

  // What lasts for one frame at most.
  phase: Phase;
  /** How far the move has come, from 0 to 1. It is 0 outside the move. */
  now: number;
  /** In a rule, the side of the acting object that touched. */
  side: number;
  /** In a touch rule, the object touched, and otherwise -1. */
  other: number;
  /** The key whose commands are running, or -1. */
  key: number;
  /** The keys that went down and up in this frame. */
  readonly tapped: number[];
  /** The objects for which keys are taking up their holds. */
  takingUp: Span;
  /** None in a game without `carry`. */
  readonly rides: Rides | undefined;
  /** How many pairs this frame has tested. */
  tests: number;
  /** What they cost, in boxes compared. */
  work: number;
  readonly contact: Contact;
  readonly ledger: TouchLedger;
  readonly edgeQueue: IndexQueue;
  /** For each block, what it has done in this frame: see `objects/block.ts`. */
  readonly blockDeeds: Uint8Array;
  readonly busyBlocks: IndexList;
  /** The push of the held commands of the object whose forces are being added up. */
  readonly push: Float64Array;
  sounds: readonly Sound[];

  // Those who watch.
  listeners: readonly ((event: GameEvent) => void)[];
  /** What listeners threw, which waits until the game is whole again. */
  readonly thrown: unknown[];
  /** The places of faults that were reported. */
  readonly reported: Set<string>;
  /** Faults met outside a frame, which the next frame reports. */
  readonly faults: Diagnostic[];
}
