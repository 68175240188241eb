import type {
  Actor,
  Behaving,
  Behaviour,
  Conduct,
  Message,
  Part,
  PartHandle,
  Plugin,
  Quaternion,
  Vector3,
  WorldAccess,
} from "@tagcade/model";
import type { ClipReport } from "../clips/clip-report.js";
import type { Mixer } from "../clips/mixer.js";
import { PlayError } from "../errors/errors.js";
import { blame, handlersOf, missingPlugin, reasonOf } from "../errors/plugin-handlers.js";
import { outward, ZERO } from "../pose/axes.js";
import type { Pose } from "../pose/pose.js";
import type { State } from "../state/state.js";
import { startActor } from "./actor.js";
import { CLIP_MESSAGES, tellPuppet } from "./clip-messages.js";
import { JOINT_MESSAGES, tellJoint } from "./joint-messages.js";

/** What a rig needs of the world or game that it lives in. */
export interface RigHost {
  readonly state: State;
  readonly plugins: readonly Plugin[];
  /** Keeps the state of a part's behaviour, and tells where it is among the documents. */
  keep(part: number, start: unknown): number;
}

interface RunningBehaviour {
  readonly part: Part & Behaving;
  readonly behaviour: Behaviour;
  readonly conduct: Conduct;
  /** Where its state is among the documents. */
  readonly slot: number;
  /** That state at the start, as JSON. */
  readonly start: string;
}

/** A pose, and the clips, actors and other behaviours that move it. */
export class LiveRig {
  readonly pose: Pose;
  readonly #mixer: Mixer | undefined;
  readonly #host: RigHost;
  /** By part, in file order. */
  readonly #running = new Map<number, RunningBehaviour>();

  constructor(pose: Pose, mixer: Mixer | undefined, host: RigHost) {
    this.pose = pose;
    this.#mixer = mixer;
    this.#host = host;
    pose.reset();
    const handlers = handlersOf<Behaviour>(
      host.plugins,
      ({ behaviours }) => behaviours,
      (type) => type === "actor",
    );
    const actor: Behaviour<Actor> = { type: "actor", start: (value, world) => startActor(value, world, pose, mixer) };
    pose.skeleton.parts.forEach((part, index) => {
      if (part.kind !== "behaviour") return;
      const behaviour: Behaviour | undefined = part.type === "actor" ? actor : handlers.get(part.type)?.handler;
      // A plug-in's node with a builder and no behaviour is only data.
      if (behaviour) this.#start(behaviour, part, index);
      else if (!host.plugins.some(({ name }) => name === part.plugin)) throw missingPlugin(part.type, part.source);
    });
  }

  get clips(): ClipReport[] {
    return this.#mixer?.clips ?? [];
  }

  /** Everything as at the start. What was learnt is forgotten. */
  reset(): void {
    this.#mixer?.reset();
    this.pose.reset();
    for (const { slot, start } of this.#running.values()) this.#host.state.documents[slot] = JSON.parse(start);
  }

  /** Starts each behaviour afresh, since what its `start` did may depend on the seed. */
  startAgain(): void {
    this.#mixer?.reset();
    this.pose.reset();
    for (const [index, { behaviour, part }] of this.#running) this.#start(behaviour, part, index);
  }

  /** Catches up with a state that was replaced. */
  refresh(): void {
    this.#mixer?.refresh();
    this.pose.refresh();
  }

  step(): void {
    for (const { part, conduct, slot } of this.#running.values()) {
      try {
        conduct.step?.(this.#host.state.documents[slot]);
      } catch (error) {
        throw failure(part, error);
      }
    }
    this.pose.advance();
    this.#mixer?.advance();
  }

  /** Hands a message to a part. One that it does not take is a `RangeError`. */
  send(to: number, message: Message): void {
    const { skeleton } = this.pose;
    const isJoint = skeleton.jointOf[to] >= 0;
    const running = isJoint ? undefined : this.#running.get(to);
    const isPuppet = !isJoint && skeleton.parts[to].kind === "puppet";
    const takes = isJoint ? JOINT_MESSAGES : isPuppet ? CLIP_MESSAGES : (running?.conduct.takes ?? []);
    if (!takes.includes(message.type)) {
      const known = takes.length > 0 ? `it takes ${takes.join(", ")}` : `a ${skeleton.parts[to].kind} takes none`;
      throw new RangeError(`"${skeleton.paths.of(to)}" takes no "${message.type}" message; ${known}`);
    }
    if (!running) {
      if (isPuppet) tellPuppet(skeleton, this.#mixer, to, message);
      else tellJoint(this.pose, to, message);
      return;
    }
    try {
      running.conduct.receive?.(this.#host.state.documents[running.slot], message);
    } catch (error) {
      throw running.part.plugin === undefined ? error : failure(running.part, error);
    }
  }

  #start(behaviour: Behaviour, part: Part & Behaving, index: number): void {
    try {
      const conduct = behaviour.start(part.value, this.#accessFor(part));
      const start = JSON.stringify(conduct.state ?? {});
      const slot = this.#running.get(index)?.slot ?? this.#host.keep(index, null);
      this.#host.state.documents[slot] = JSON.parse(start);
      this.#running.set(index, { part, behaviour, conduct, start, slot });
    } catch (error) {
      throw failure(part, error);
    }
  }

  #accessFor(part: Part): WorldAccess {
    const { parts, paths } = this.pose.skeleton;
    const host = this.#host;
    let world = part.parent;
    while (world > 0 && parts[world].kind !== "world") world = parts[world].parent;
    return {
      get frame() {
        return host.state.frame;
      },
      random: host.state.random,
      select: (path) => {
        const found = paths.select(path, world);
        if (found.length === 0) throw new RangeError(paths.explain(path, world));
        return found.map((match) => new Handle(this, match));
      },
    };
  }
}

class Handle implements PartHandle {
  readonly #rig: LiveRig;
  readonly #part: number;

  constructor(rig: LiveRig, part: number) {
    this.#rig = rig;
    this.#part = part;
  }

  get path(): string {
    return this.#rig.pose.skeleton.paths.of(this.#part);
  }

  get position(): Vector3 {
    return outward(this.#rig.pose.axesOf(this.#part), 0, ZERO);
  }

  get tip(): Vector3 {
    const { pose } = this.#rig;
    return outward(pose.axesOf(this.#part), 0, pose.tipOf(this.#part));
  }

  get orientation(): Vector3 {
    return this.#rig.pose.orientation(this.#part);
  }

  get rotation(): Quaternion {
    const { pose } = this.#rig;
    return pose.rotationIn(pose.axesOf(this.#part));
  }

  send(message: Message): void {
    this.#rig.send(this.#part, message);
  }
}

function failure({ plugin, type, name, source }: Part & Behaving, error: unknown): PlayError {
  if (plugin !== undefined) return blame(plugin, type, source, error);
  const message = `the actor "${name}" stopped: ${reasonOf(error)}; let its actions take time, with <wait> or <frames>`;
  return new PlayError({ severity: "error", code: "frame-limit", message, ...source });
}
