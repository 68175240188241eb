// All that passes between threads. It is plain data.

import type { GameDefinition } from "@tagcade/core";
import type { Find } from "../playing/findings.js";
import type { Move } from "../playing/trail.js";

/** What every attempt of one search has in common. */
export interface Setup {
  readonly definition: GameDefinition;
  readonly seed: number;
  /** The one state to reach, if it is not all of them. */
  readonly target: number | undefined;
  /** The names of the states to keep out of. */
  readonly avoid?: readonly string[] | undefined;
  /** The most for snapshots, and again for moments. */
  readonly bytes: number;
}

/** One attempt. What it finds, and at which of its steps, follows from this and the setup alone. */
export interface Task {
  /** Within one search, tasks with one key add the same to it. */
  readonly key: string;
  readonly goal: number;
  readonly seed: number;
  readonly grain: number;
  readonly patience: number;
  /** The states that need no finding. */
  readonly reached: readonly number[];
  /** The keys of some faults that need no finding. */
  readonly faults: readonly string[];
  /** The ways into the states that it starts from. */
  readonly starts: readonly { readonly state: number; readonly moves: readonly Move[] }[];
}

/** Has a lane drop what it is doing, and take up this task if there is one. */
export interface Order {
  /** Tells the reports on this order from those on earlier ones. */
  readonly ticket: number;
  readonly task: Task | undefined;
}

/** A find, or an error that ended the attempt, and the step of the attempt at which it came. */
export type Entry = (Find | { readonly type: "error"; readonly error: unknown }) & { readonly step: number };

/** How far an attempt has got. */
export interface Report {
  readonly ticket: number;
  readonly steps: number;
  /** All since the last report, up to and with the last of those steps. */
  readonly entries: readonly Entry[];
  readonly isDone: boolean;
}

/** Another thread that makes attempts. */
export interface Helper {
  send(order: Order): void;
  /** The next report that has come, without waiting. It throws if the thread has failed. */
  receive(): Report | undefined;
}
