// What features tell a program of the work that they have under way.

import type { Source } from "@tagcade/model";

/** A copy of where one `<sequence>` waits. Its owner is an `object` or a `state`. */
export interface SequenceReport {
  readonly object?: string;
  readonly state?: string;
  /** Where the `<sequence>` is written. The members of a group share that. */
  readonly source: Source;
  /** Where its `<wait>` is written. */
  readonly waitsAt: Source;
  /** At a wait of `seconds`: it goes on in this many of its owner's frames, so 1 is the next. */
  readonly framesLeft?: number;
  /** The locals in reach of that wait, by name. A `<repeat>`'s counter is among them if a command or a test names it. */
  readonly locals: Readonly<Record<string, number>>;
  /** Whether its object is not active, or its state is under another. */
  readonly paused: boolean;
}

/** A copy of one `<tween>` of one value. */
export interface TweenReport {
  /** Absent for a global. */
  readonly object?: string;
  /** The name of the variable or the property that it changes. */
  readonly value: string;
  readonly from: number;
  readonly to: number;
  /** It ends in this many frames, not counting those in which it is paused. */
  readonly framesLeft: number;
  /** Whether its object is not active. */
  readonly paused: boolean;
}
