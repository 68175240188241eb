import type { Collisions } from "../collisions/collisions.js";
import { runEdgeRules } from "../collisions/edges.js";
import { createMove } from "../collisions/move.js";
import type { Forces } from "../objects/forces.js";
import { FRAME } from "../state/header.js";
import type { Keys } from "../states/keys.js";

/** What features do in a frame. Each is absent in a game that does not use its feature, and then takes no time. */
export interface Stages {
  readonly holdView?: () => void;
  readonly unlockBlocks?: () => void;
  readonly silence?: () => void;
  readonly resumeHeldMoves?: () => void;
  readonly findMounts?: () => void;
  readonly growOlder?: () => void;
  readonly stepTweens?: () => void;
  readonly playLooks?: () => void;
  readonly animate?: () => void;
  readonly growBoxes?: () => void;
  /** An owner's sequences follow its timers, so it calls `before` ahead of each object's, and with their count ahead of the state's. */
  readonly runTimers?: (before: ((object: number) => void) | undefined) => void;
  readonly runSequencesBefore?: (object: number) => void;
  readonly runOtherSequences?: () => void;
  readonly movePuppets?: () => void;
  readonly steer?: () => void;
  readonly clearCarries?: () => void;
  readonly makeLeaps?: () => void;
  readonly pressOnMounts?: () => void;
  readonly confine?: () => void;
  readonly markPlacedByRules?: () => void;
  readonly makeChanges?: () => void;
  /** Gives whether the state has changed. */
  readonly runWhens?: () => boolean;
  readonly followMounts?: () => void;
  readonly updateNumbers?: () => void;
  readonly moveView?: () => void;
}

/** What every game does in one. */
interface Always {
  readonly header: Float64Array;
  readonly keys: Keys;
  readonly forces: Forces;
  readonly collisions: Collisions;
  runFirstCondition(): void;
}

/** Gives what plays one frame, in the order that the reference lays down and numbers. */
export function createStep(
  { header, keys, forces, collisions, runFirstCondition }: Always,
  stages: Stages,
): () => void {
  const { unlockBlocks, silence, resumeHeldMoves, findMounts, animate, growBoxes, runTimers, movePuppets } = stages;
  const { steer, clearCarries, makeLeaps, pressOnMounts, confine, markPlacedByRules } = stages;
  const { growOlder, stepTweens, runSequencesBefore, runOtherSequences, makeChanges, runWhens } = stages;
  const { playLooks, followMounts, updateNumbers, holdView, moveView } = stages;
  const move = createMove(collisions);
  return () => {
    header[FRAME]++;
    collisions.budget.startFrame();
    holdView?.();
    unlockBlocks?.();
    silence?.();
    resumeHeldMoves?.();
    findMounts?.();
    growOlder?.();
    // 1
    keys.takeInput();
    // 2
    stepTweens?.();
    playLooks?.();
    animate?.();
    growBoxes?.();
    runTimers?.(runSequencesBefore);
    runOtherSequences?.();
    movePuppets?.();
    // 3
    forces.apply();
    steer?.();
    // 4
    runEdgeRules(collisions);
    clearCarries?.();
    makeLeaps?.();
    pressOnMounts?.();
    // 5
    move();
    confine?.();
    markPlacedByRules?.();
    makeChanges?.();
    // 6
    if (!runWhens?.()) runFirstCondition();
    keys.endTaps();
    followMounts?.();
    // A text may show `camera.x`.
    moveView?.();
    updateNumbers?.();
  };
}
