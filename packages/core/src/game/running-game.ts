import type { GameDefinition, InputEvent, Scene, Sound, Vector } from "@tagcade/model";
import { cameraOn } from "../drawing/camera.js";
import { draw } from "../drawing/draw.js";
import { PlayError } from "../errors.js";
import { queueInput } from "../frame/input.js";
import { topState } from "../frame/stack.js";
import { step } from "../frame/step.js";
import type { Simulation } from "../simulation.js";
import { FRAME, SEED } from "../state/fields.js";
import { firstAfter, type Replay } from "../storage/replay.js";
import { hashState, openSnapshot, type Snapshot, type StoredSnapshot, takeSnapshot } from "../storage/snapshot.js";
import type { Game, GameEvent, ObjectReport } from "./game.js";
import { readerOf, readVariables, reportOn, setByName } from "./inspect.js";
import { restoreState } from "./restore.js";

/** The public face of a simulation. */
export class RunningGame implements Game {
  readonly #sim: Simulation;
  readonly #replay: Replay | undefined;
  #stoppedBy: PlayError | undefined;

  constructor(sim: Simulation, replay?: Replay) {
    this.#sim = sim;
    this.#replay = replay;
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
    if (this.#stoppedBy) throw this.#stoppedBy;
    if (this.#replay) this.#queueReplayed(this.#replay);
    try {
      step(this.#sim);
    } catch (error) {
      if (error instanceof PlayError) this.#stoppedBy = error;
      throw error;
    }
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
    setByName(this.#sim, name, value);
  }

  snapshot(into?: Snapshot): Snapshot {
    return takeSnapshot(this.#sim, this.#sim.definition, into);
  }

  restore(snapshot: Snapshot | StoredSnapshot): void {
    const sim = this.#sim;
    restoreState(sim, openSnapshot(snapshot, sim.definition, sim.numbers.length));
    this.#stoppedBy = undefined;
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

  #queueReplayed({ events }: Replay): void {
    const { frame } = this;
    for (let at = firstAfter(events, frame); events[at]?.frame === frame + 1; at++) queueInput(this.#sim, events[at]);
  }
}
