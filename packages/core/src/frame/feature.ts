import type { GameDefinition, Plugin, Sound } from "@tagcade/model";
import type { ClipReport } from "../clips/clip-report.js";
import type { Collisions } from "../collisions/collisions.js";
import type { Compiler } from "../commands/compiler.js";
import type { Refinements, VerbName, Verbs } from "../commands/verb.js";
import type { Words } from "../definition/words.js";
import type { Drawing } from "../drawing/drawing.js";
import type { Addressed } from "../events/game-event.js";
import type { Objects } from "../objects/objects.js";
import type { Resets } from "../objects/resets.js";
import type { JointReport } from "../pose/joint-report.js";
import type { Keys } from "../states/keys.js";
import type { Stack } from "../states/stack.js";
import type { Copier } from "../storage/snapshots.js";
import type { KeptValues } from "../storage/stored.js";
import type { Values } from "../values/values.js";
import type { SequenceReport, TweenReport } from "./reports.js";
import type { Soundtrack } from "./soundtrack.js";
import type { Stages } from "./step.js";

/** What every game has. A feature's `start` takes the parts that it needs, and adds to their hooks. */
export interface Parts extends Objects {
  readonly resets: Resets;
  readonly values: Values;
  readonly compiler: Compiler;
  readonly stack: Stack;
  readonly keys: Keys;
  readonly collisions: Collisions;
  readonly drawing: Drawing;
  readonly plugins: readonly Plugin[];
}

/** What a program can ask of a game, where only a feature can answer. */
export interface Services {
  readonly copier?: Copier;
  readonly sounds?: () => readonly Sound[];
  readonly soundtrack?: () => Soundtrack | undefined;
  readonly send?: (message: Addressed) => void;
  readonly joints?: () => JointReport[];
  readonly clips?: () => ClipReport[];
  readonly sequences?: () => SequenceReport[];
  readonly tweens?: () => TweenReport[];
  readonly list?: (name: string) => number[] | undefined;
  readonly kept?: () => Record<string, number>;
  /** Refuses a kept value that is no number: with a `FormatError` if it is a replay's, and else a `RangeError`. */
  readonly checkKept?: (kept: KeptValues | undefined, isOfReplay?: boolean) => void;
  /** Gives the kept values for when the starting values are next worked out. One that is no number is passed over. */
  readonly startWith?: (kept: KeptValues | undefined) => void;
}

/** One feature of one game. */
export type StartedFeature<Name extends VerbName> = {
  readonly refinements?: Refinements;
  readonly stages?: Stages;
  readonly services?: Services;
  /** Runs once the state is sealed, and every verb is known. */
  compile?(): void;
  /**
   * Brings its caches into line with a state that has been replaced, perhaps in a frame that a limit stopped.
   * If it `isPatched`, each body that changed has started a new leg.
   */
  refresh?(isPatched?: boolean): void;
} & ([Name] extends [never] ? { readonly verbs?: never } : { readonly verbs: Verbs<Name> });

/** Something that only some games use: its state, its commands, its part of a frame, and what a reset does to it. */
export interface Feature<Name extends VerbName = never> {
  readonly name: string;
  /** The commands that it handles. A game that has one of them uses it. */
  readonly verbs?: readonly Name[];
  /** Whether a game uses it in some other way. */
  isUsedBy?(definition: GameDefinition, words: Words): boolean;
  /** It may ask the state for room. The slots are made later, so it reads `state.slots` only when it runs. */
  start(parts: Parts): StartedFeature<Name>;
}

export const SILENCE: readonly Sound[] = Object.freeze([]);
