import type { Scene, WorldDefinition } from "@tagcade/model";
import { checkPlugins } from "../errors/plugin-handlers.js";
import { Events } from "../events/events.js";
import { type Addressed, checkAddressed, type GameEvent } from "../events/game-event.js";
import { type Subject, TIMELINES, Timeline } from "../playback/timeline.js";
import { reportJoints } from "../pose/joint-report.js";
import { skeletonOf } from "../pose/skeleton.js";
import { reserveRigs } from "../rig/reserve-rigs.js";
import { FRAME } from "../state/header.js";
import { checkSeed } from "../state/random.js";
import { State } from "../state/state.js";
import type { Migration } from "../storage/format.js";
import { openReplay } from "../storage/replay.js";
import { createView } from "./view.js";
import type { World, WorldOptions } from "./world.js";

const FRAMERATE = 60;

/** Starts a world from a definition whose shape is known to be sound. */
export function startWorld(definition: WorldDefinition, options: WorldOptions, migration?: Migration): World {
  const replay = options.replay === undefined ? undefined : openReplay(options.replay, definition, migration);
  const skeleton = skeletonOf(definition);
  const { paths } = skeleton;
  const state = new State(0);
  const events = new Events(state);
  const startRigs = reserveRigs(state, checkPlugins(options.plugins), [{ skeleton, prefix: "" }], FRAMERATE);
  state.seal();
  state.startHeader(checkSeed(replay?.seed ?? options.seed ?? 1));
  const seeded = state.header.slice();
  const [rig] = startRigs();
  const startsByChance = seeded.some((value, at) => value !== state.header[at]);
  const { pose } = rig;
  const addresses = new Map<string, number>();
  let allPaths: readonly string[] | undefined;
  let view: (() => Scene) | undefined;

  /** A puppet with no name, and none above it, has the empty path. */
  function find(path: string): number[] {
    if (path !== "") return paths.find(path);
    return definition.parts.flatMap(({ kind }, part) => (kind === "puppet" && paths.of(part) === "" ? part : []));
  }

  function send(message: Addressed): void {
    const known = addresses.get(message.to);
    const found = known === undefined ? find(message.to) : [known];
    if (found.length !== 1) throw new RangeError(paths.explain(message.to));
    addresses.set(message.to, found[0]);
    rig.send(found[0], message);
  }

  const subject: Subject = {
    definition,
    state,
    events,
    staysStopped: false,
    step() {
      state.header[FRAME]++;
      rig.step();
    },
    reseed(seed) {
      state.startHeader(seed);
      if (startsByChance) rig.startAgain();
    },
    interrupt() {},
    refresh: () => rig.refresh(),
    queue() {},
    perform(call) {
      if (!("message" in call)) throw new RangeError("a world has no variable to set");
      send(checkAddressed(call.message));
    },
  };
  const timeline = new Timeline(subject, replay, migration);
  const world: World = {
    definition,
    framerate: FRAMERATE,
    get seed() {
      return state.seed;
    },
    get frame() {
      return state.frame;
    },
    get joints() {
      return reportJoints(pose);
    },
    get clips() {
      return rig.clips;
    },
    send: (message) => timeline.call({ message }),
    step: () => timeline.step(),
    draw() {
      view ??= createView(definition, pose);
      return view();
    },
    drawInDepth() {
      allPaths ??= definition.parts.map((_, part) => paths.of(part));
      return { world: definition, paths: allPaths, frames: pose.allAxes().slice() };
    },
    snapshot: (into) => timeline.snapshot(into),
    restore: (snapshot) => timeline.restore(snapshot),
    restart: (restart) => timeline.restart(restart?.seed),
    hash: () => timeline.hash(),
    watch: (listener) => events.watch(listener as (event: GameEvent) => void),
  };
  TIMELINES.set(world, timeline);
  return world;
}
