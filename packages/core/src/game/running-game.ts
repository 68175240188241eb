import type { GameDefinition, InputEvent, Scene, Sound, Vector } from "@tagcade/model";
import { cameraOn } from "../drawing/camera.js";
import { draw } from "../drawing/draw.js";
import { PlayError } from "../errors.js";
import { emit, reportFaults, throwHeld } from "../faults.js";
import { queueInput } from "../frame/input.js";
import { topState } from "../frame/stack.js";
import { step } from "../frame/step.js";
import type { Simulation } from "../simulation.js";
import { FRAME, SEED } from "../state/fields.js";
import { firstAfter, type Replay, type ReplaySet } from "../storage/replay.js";
import { hashState, openSnapshot, type Snapshot, type StoredSnapshot, takeSnapshot } from "../storage/snapshot.js";
import type { Game, GameEvent, ObjectReport } from "./game.js";
import { readerOf, readVariables, reportOn, setByName } from "./inspect.js";
import { restoreState } from "./restore.js";

/** The public face of a simulation. */
export class RunningGame implements Game {
  readonly #sim: Simulation;
  readonly #replay: Replay | undefined;
  #stoppedBy: PlayError | undefined;
  /** While a frame is being played, which only its listeners and plug-ins can see. */
  #isInFrame = false;
  /** The snapshots that were asked for in it. */
  readonly #promised: Snapshot[] = [];
  /** How many calls of `set` have come since the last frame. */
  #sets = 0;
  /** Those that came before the first frame, perhaps before any recording began. */
  readonly #firstSets: ReplaySet[] = [];

  /** The calls of `set` that a game at frame 0 has had. */
  static firstSetsOf(game: Game): ReplaySet[] {
    return #firstSets in game ? game.#firstSets.slice(0, game.#sets) : [];
  }

  constructor(sim: Simulation, replay?: Replay) {
    this.#sim = sim;
    this.#replay = replay;
    if (replay?.frames === 0) this.#setReplayed(replay);
  }

  get definition(): GameDefinition {
    return this.#sim.definition;
  }

  get seed(): number {
    return this.#sim.header[SEED];
  }

  get framerate(): number {
    return this.definition.window.framerate;
  }

  get frame(): number {
    return this.#sim.header[FRAME];
  }

  get state(): string {
    return this.definition.states[topState(this.#sim)].name;
  }

  get keys(): readonly string[] {
    return this.#sim.program.states[topState(this.#sim)].keys;
  }

  get sounds(): readonly Sound[] {
    return this.#sim.sounds;
  }

  get camera(): Vector<number> {
    return { x: cameraOn(this.#sim, 0), y: cameraOn(this.#sim, 1) };
  }

  get variables(): Record<string, number> {
    return readVariables(this.#sim, this.definition.variables, this.#sim.layout.globals);
  }

  press(key: string): void {
    this.#take({ type: "press", key });
  }

  release(key: string): void {
    this.#take({ type: "release", key });
  }

  point(x: number, y: number): void {
    this.#take({ type: "point", x, y });
  }

  step(): void {
    const sim = this.#sim;
    const replay = this.#replay;
    this.#refuseInFrame("step");
    if (this.#stoppedBy) throw this.#stoppedBy;
    if (replay) this.#queueReplayed(replay);
    this.#sets = 0;
    this.#isInFrame = true;
    try {
      step(sim);
    } catch (error) {
      if (error instanceof PlayError) this.#stoppedBy = error;
      sim.thrown.length = this.#promised.length = 0;
      throw error;
    } finally {
      this.#isInFrame = false;
    }
    if (this.frame === replay?.frames) this.#setReplayed(replay);
    if (this.#promised.length > 0) for (const snapshot of this.#promised.splice(0)) this.snapshot(snapshot);
    if (sim.faults.length > 0) reportFaults(sim);
    throwHeld(sim);
  }

  draw(): Scene {
    return draw(this.#sim);
  }

  find(name: string): ObjectReport | undefined {
    const span = this.#sim.catalogue.spans.get(name);
    return span && reportOn(this.#sim, span.start);
  }

  findAll(name?: string): ObjectReport[] {
    const sim = this.#sim;
    const span = name === undefined ? { start: 0, end: sim.count } : sim.catalogue.spans.get(name);
    return span ? Array.from({ length: span.end - span.start }, (_, index) => reportOn(sim, span.start + index)) : [];
  }

  reader(name: string, object?: string): (() => number) | undefined {
    return readerOf(this.#sim, name, object);
  }

  set(name: string, value: number): void {
    this.#set(name, value);
    if (!this.#isInFrame) throwHeld(this.#sim);
  }

  snapshot(into?: Snapshot): Snapshot {
    const snapshot = takeSnapshot(this.#sim, this.#sim.definition, into, this.#isInFrame, this.#sets);
    if (this.#isInFrame) this.#promised.push(snapshot);
    return snapshot;
  }

  restore(snapshot: Snapshot | StoredSnapshot): void {
    const sim = this.#sim;
    this.#refuseInFrame("restore");
    const moment = openSnapshot(snapshot, sim.definition, sim.numbers.length);
    this.#sets = moment.sets;
    this.#stoppedBy = undefined;
    restoreState(sim, moment);
    throwHeld(sim);
  }

  hash(): string {
    return hashState(this.#sim);
  }

  watch(listener: (event: GameEvent) => void): () => void {
    const sim = this.#sim;
    // Its own function, so that one listener may watch twice and stop once.
    const watcher = (event: GameEvent): void => listener(event);
    sim.listeners = [...sim.listeners, watcher];
    return () => {
      sim.listeners = sim.listeners.filter((other) => other !== watcher);
    };
  }

  #take(event: InputEvent): void {
    if (!this.#replay || this.frame >= this.#replay.frames) queueInput(this.#sim, event);
  }

  #set(name: string, value: number): void {
    const { frame } = this;
    const isInFrame = this.#isInFrame;
    setByName(this.#sim, name, value, isInFrame);
    if (frame === 0) this.#firstSets.splice(this.#sets, Infinity, { frame, name, value });
    if (!isInFrame) this.#sets++;
    if (this.#sim.listeners.length > 0) emit(this.#sim, { type: "set", frame, name, value, isInFrame });
  }

  #refuseInFrame(method: string): void {
    if (this.#isInFrame) throw new RangeError(`A listener cannot ${method} the game in the midst of a frame.`);
  }

  #queueReplayed(replay: Replay): void {
    const { frame } = this;
    const { events } = replay;
    if (frame < replay.frames) this.#setReplayed(replay);
    for (let at = firstAfter(events, frame); events[at]?.frame === frame + 1; at++) queueInput(this.#sim, events[at]);
  }

  #setReplayed({ sets }: Replay): void {
    if (!sets) return;
    for (let at = firstAfter(sets, this.frame - 1); sets[at]?.frame === this.frame; at++)
      this.#set(sets[at].name, sets[at].value);
  }
}
