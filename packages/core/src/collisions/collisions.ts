import type { Source } from "@tagcade/model";
import type { Bodies } from "../bodies/bodies.js";
import type { Run } from "../commands/verb.js";
import type { Names } from "../definition/names.js";
import type { Events } from "../events/events.js";
import type { Forces } from "../objects/forces.js";
import type { Looks } from "../objects/looks.js";
import type { Objects } from "../objects/objects.js";
import { type Contact, createContact } from "../shapes/contact.js";
import type { Cause } from "../values/values.js";
import { Budget, type PlayLimits } from "./budget.js";
import { NO_SEARCH, type TouchSearch } from "./search.js";
import { TouchCounts } from "./touch-counts.js";

export interface CompiledRule {
  /** One bit for each edge or side on which it runs. */
  readonly sides: number;
  /** The class that the other object must have, or `NO_CLASS`. */
  readonly class: number;
  /** The other object's index must be at least `start`, and below `end`. */
  readonly start: number;
  readonly end: number;
  /** The class of its `unless`, or `NO_CLASS`. */
  readonly unless: number;
  /** Its `unless`, `sprite`, `slower`, `faster` and `if`, if it has any. */
  readonly passes: ((self: number, speed: number) => boolean) | undefined;
  /** Only its `sprite`, if it has one. */
  readonly hasLook: ((self: number) => boolean) | undefined;
  /** Only its `if`, if it has one. */
  readonly allows: ((self: number) => boolean) | undefined;
  readonly carries: boolean;
  /** It has no filter and only wraps, so it does not run until the object is wholly outside. */
  readonly onlyWraps: boolean;
  readonly run: Run;
  /** Only its `stick`, if it has one. */
  readonly stick: Run | undefined;
  readonly source: Source;
}

/** The rules of one role. */
export interface RoleRules {
  readonly edgeRules: readonly CompiledRule[];
  readonly touchRules: readonly CompiledRule[];
  /** One bit for each edge where a rule has a `stick`, and where one has a `wrap`. */
  readonly stickyEdges: number;
  readonly wrappingEdges: number;
}

/** Fills in the first touch of a contact's pair within `span`, if it has one. */
export type Sweep = (contact: Contact, span: number) => boolean;

/** What features add to collisions. Each is absent in a game that does not use it. */
export interface CollisionHooks {
  sweepPixels: Sweep | undefined;
  /** For puppets. `reachOf` is how many pixels past its box an object can touch. */
  bones: { readonly sweep: Sweep; reachOf(object: number): number } | undefined;
  /** Whether an object that sticks out past an edge runs its rules there. */
  touchesEdge: ((object: number, edge: number) => boolean) | undefined;
  /** May put the contact of two that overlap on another side, before their rules run. */
  onOverlap: (() => void) | undefined;
  afterTouch: (() => void) | undefined;
  /** Tests a rule's `if` for a touch that has not happened. */
  foresee: ((allows: (self: number) => boolean, self: number, other: number) => boolean) | undefined;
}

/** What finds the edges and the touches of a frame, and runs their rules. */
export interface Collisions {
  readonly bodies: Bodies;
  readonly looks: Looks;
  readonly forces: Forces;
  readonly names: Names;
  readonly events: Events;
  readonly cause: Cause;
  readonly budget: Budget;
  readonly hooks: CollisionHooks;
  /** By role. */
  rules: readonly RoleRules[];
  /** For each object: see `edge-needs.ts`. */
  readonly edgeNeeds: Uint8Array;
  /** The pair that is being tested, or the touch whose rules are running. */
  readonly contact: Contact;
  readonly touchCounts: TouchCounts;
  search: TouchSearch;
}

export function createCollisions(objects: Objects, cause: Cause, limits: Partial<PlayLimits> | undefined): Collisions {
  const { bodies, looks, forces, names, events } = objects;
  // Whole literals, so that those of every game have the same hidden class.
  return {
    bodies,
    looks,
    forces,
    names,
    events,
    cause,
    budget: new Budget(objects, limits),
    hooks: {
      sweepPixels: undefined,
      bones: undefined,
      touchesEdge: undefined,
      onOverlap: undefined,
      afterTouch: undefined,
      foresee: undefined,
    },
    rules: [],
    edgeNeeds: new Uint8Array(bodies.count),
    contact: createContact(),
    touchCounts: new TouchCounts(),
    search: NO_SEARCH,
  };
}

export const rulesOf = ({ rules, names }: Collisions, object: number): RoleRules => rules[names.roleOf[object]];

export const reachOf = ({ hooks }: Collisions, object: number): number => hooks.bones?.reachOf(object) ?? 0;
