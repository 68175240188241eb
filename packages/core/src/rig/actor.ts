import type { Actor, Conduct, Step, WorldAccess } from "@tagcade/model";
import type { Mixer } from "../clips/mixer.js";
import type { Pose } from "../pose/pose.js";
import { Chain, poseChain } from "../reaching/chain.js";
import { learnPose } from "../reaching/learn.js";
import { learnPath } from "../reaching/learn-path.js";
import { clipIn } from "./clip-messages.js";
import { MOST_TOLD, tellJoint } from "./joint-messages.js";

/** Actions that perform others can multiply. One frame runs no more steps than this. */
const MOST_STEPS = 100_000;

interface ActorState {
  /** The actions under way, outermost first, each with the index of its next step. */
  running: { action: number; next: number }[];
  /** How many more frames the last step fills. */
  busy: number;
  /** The angles that each `learn` step found, under `action.step`. */
  learnt: Record<string, number[]>;
}

/** The built-in behaviour. Beyond what a plug-in's gets, it has the pose, to copy for its trials. */
export function startActor(
  { actions, repeat }: Actor,
  world: WorldAccess,
  pose: Pose,
  mixer: Mixer | undefined,
): Conduct<ActorState> {
  /** Runs a step, and gives the frames that it fills. */
  function run(state: ActorState, step: Step, place: string): number {
    if (step.type === "perform") state.running.push({ action: step.action, next: 0 });
    else if (step.type === "learn") {
      const chain = new Chain(pose, step.joint, step.target);
      state.learnt[place] ??= learnPose(chain, world.random);
      poseChain(pose, chain.parts, state.learnt[place], step.frames);
    } else if (step.type === "learn-path") {
      const { puppet, joint, keys } = step;
      const targets = keys.map(({ target }) => target);
      state.learnt[place] ??= learnPath(new Chain(pose, joint, targets[0]), targets, world.random);
      const clip = clipIn(pose.skeleton, puppet, step);
      mixer?.teach({ puppet, clip, joint, times: keys.map(({ at }) => at), angles: state.learnt[place] });
    } else if (step.type === "play" || step.type === "stop") {
      const clip = clipIn(pose.skeleton, step.puppet, step);
      const frames = Math.min(step.fade, MOST_TOLD);
      if (step.type === "stop") mixer?.stop(step.puppet, clip, frames);
      else mixer?.play(step.puppet, clip, { frames, speed: Math.min(step.speed, MOST_TOLD) + 0, end: step.end });
    } else if (step.type !== "wait") {
      // A file may ask for more frames than a message can hold, which is already half a year's.
      tellJoint(pose, step.joint, "frames" in step && step.frames > MOST_TOLD ? { ...step, frames: MOST_TOLD } : step);
    }
    return "frames" in step ? step.frames : 0;
  }

  return {
    state: { running: [], busy: 0, learnt: {} },
    takes: ["perform"],
    receive(state, message) {
      const name = "action" in message ? message.action : undefined;
      const action = actions.findIndex((known) => known.name === name);
      if (action < 0)
        throw new RangeError(`there is no action "${name}"; there is ${actions.map((known) => known.name).join(", ")}`);
      state.running = [{ action, next: 0 }];
      state.busy = 0;
    },
    step(state) {
      let mayRepeat = repeat !== undefined;
      for (let steps = 0; state.busy === 0; steps++) {
        if (steps > MOST_STEPS) throw new RangeError("it passed the limit of 100,000 steps in one frame");
        const current = state.running.at(-1);
        if (current) {
          const index = current.next++;
          const step = actions[current.action].steps[index];
          if (step) state.busy = run(state, step, `${current.action}.${index}`);
          else state.running.pop();
        } else if (mayRepeat) {
          state.running.push({ action: repeat ?? 0, next: 0 });
          mayRepeat = false;
        } else return;
      }
      state.busy--;
    },
  };
}
