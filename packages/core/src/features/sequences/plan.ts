// A sequence as a flat list of steps, so that one number tells where it has stopped.

import type { Command } from "@tagcade/model";
import { hasVerb } from "../../definition/uses.js";

type Of<Type extends string> = Extract<Command, { readonly type: Type }>;

/** Each `to`, `otherwise` and `end` is the index of a step. A `depth` counts the loops around a loop. */
export type Step =
  | { readonly kind: "run"; readonly commands: Command[] }
  | { readonly kind: "wait"; readonly command: Of<"wait">; readonly number: number }
  | { readonly kind: "branch"; readonly command: Of<"if">; otherwise: number; end: number }
  | { readonly kind: "loop"; readonly command: Of<"repeat">; readonly depth: number }
  | { readonly kind: "round"; readonly command: Of<"repeat">; readonly depth: number; end: number }
  | { readonly kind: "jump"; to: number };

export interface Plan {
  readonly steps: readonly Step[];
  /** The index of each wait's step. Waits are numbered from 1. */
  readonly waits: readonly number[];
  /** The slots of the locals that may have to last across a wait. */
  readonly locals: readonly number[];
  /** How deep its loops that wait are nested. */
  readonly depth: number;
}

// The fields of a sequence's record.
/** The number of the wait that it is at. It is 0 before it has begun, and `ENDED` afterwards. */
export const WAIT = 0;
export const ENDED = -1;
/** How many frames that has left, if it is one of seconds. */
export const LEFT = 1;
/** Each loop has two from here on: how many rounds it has begun, and its `times`. The locals follow. */
export const LOOPS = 2;

export const fieldsOfPlan = ({ depth, locals }: Plan): string[] => [
  "wait",
  "left",
  ...Array.from({ length: depth }, (_, loop) => [`rounds.${loop + 1}`, `times.${loop + 1}`]).flat(),
  ...locals.map((slot) => `local.${slot + 1}`),
];

/** Only what holds a wait is taken apart. `canWait` is false where `<wait>` is a plug-in's. */
export function planOf(sequence: readonly Command[], canWait: boolean): Plan {
  const steps: Step[] = [];
  const waits: number[] = [];
  const locals = new Set<number>();
  let deepest = 0;

  function add<T extends Step>(step: T): T {
    steps.push(step);
    return step;
  }

  function addList(commands: readonly Command[], depth: number): void {
    let run: Command[] | undefined;
    for (const command of commands) {
      if (canWait && hasVerb([command], "wait") && addWaiting(command, depth)) run = undefined;
      else {
        run ??= add({ kind: "run", commands: [] as Command[] }).commands;
        run.push(command);
        if (canWait && command.type === "let") for (const { slot } of command.value.values ?? []) locals.add(slot);
      }
    }
  }

  function addWaiting(command: Command, depth: number): boolean {
    if (command.type === "wait")
      add({ kind: "wait", command: command as Of<"wait">, number: waits.push(steps.length) });
    else if (command.type === "if") addBranch(command as Of<"if">, depth);
    else if (command.type === "repeat") addLoop(command as Of<"repeat">, depth);
    else return false;
    return true;
  }

  function addBranch(command: Of<"if">, depth: number): void {
    const branch: Step = { kind: "branch", command, otherwise: 0, end: 0 };
    const skip: Step = { kind: "jump", to: 0 };
    add(branch);
    addList(command.value.commands, depth);
    add(skip);
    branch.otherwise = steps.length;
    addList(command.value.otherwise, depth);
    branch.end = skip.to = steps.length;
  }

  function addLoop(command: Of<"repeat">, depth: number): void {
    deepest = Math.max(deepest, depth + 1);
    locals.add(command.value.slot);
    add({ kind: "loop", command, depth });
    const round: Step = { kind: "round", command, depth, end: 0 };
    const to = steps.push(round) - 1;
    addList(command.value.commands, depth + 1);
    add({ kind: "jump", to });
    round.end = steps.length;
  }

  addList(sequence, 0);
  return { steps, waits, locals: waits.length === 0 ? [] : [...locals], depth: deepest };
}
