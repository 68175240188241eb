import { boundKeysOf, type GameDefinition, type Scene, type Sound, type Vector } from "@tagcade/model";
import type { ClipReport } from "../clips/clip-report.js";
import { leaveRules } from "../collisions/move.js";
import { type Addressed, checkAddressed, type GameEvent } from "../events/game-event.js";
import { type Parts, type Services, SILENCE } from "../frame/feature.js";
import type { SequenceReport, TweenReport } from "../frame/reports.js";
import type { Soundtrack } from "../frame/soundtrack.js";
import { type RestartOptions, type Subject, TIMELINES, Timeline } from "../playback/timeline.js";
import type { JointReport } from "../pose/joint-report.js";
import { queueInput } from "../states/input-queue.js";
import type { Migration } from "../storage/format.js";
import type { Replay, Snapshot, StoredSnapshot } from "../storage/stored.js";
import type { Assembly } from "./assemble.js";
import type { Game, ObjectReport } from "./game.js";
import { readerOf, readVariables, reportOn, setByName } from "./inspect.js";

function subjectOf(assembly: Assembly): Subject {
  const { definition, state, events, keys, resets, collisions } = assembly.parts;
  const { send, kept, startWith, copier } = assembly.services;
  return {
    definition,
    state,
    events,
    staysStopped: true,
    step: assembly.step,
    refresh: assembly.refresh,
    kept,
    copier,
    reseed(seed, given) {
      startWith?.(given);
      resets.reseed(seed);
    },
    queue: (event) => queueInput(keys.queue, event),
    interrupt() {
      leaveRules(collisions);
      keys.interrupt();
    },
    perform(call, isInFrame) {
      if (!("message" in call)) setByName(assembly, call.name, call.value, isInFrame);
      else if (send) send(checkAddressed(call.message));
      else throw new RangeError("This game has no puppet to send a message to.");
    },
  };
}

/** The public face of a game. */
export class RunningGame implements Game {
  readonly #parts: Parts;
  readonly #services: Services;
  readonly #timeline: Timeline;
  /** For each state, the keys that it binds. */
  readonly #keys: readonly (readonly string[])[];

  constructor(assembly: Assembly, replay?: Replay, migration?: Migration) {
    this.#parts = assembly.parts;
    this.#services = assembly.services;
    this.#keys = boundKeysOf(this.definition).map((bound) => Object.freeze([...bound.keys()]));
    this.#timeline = new Timeline(subjectOf(assembly), replay, migration);
    TIMELINES.set(this, this.#timeline);
  }

  get definition(): GameDefinition {
    return this.#parts.definition;
  }

  get seed(): number {
    return this.#parts.state.seed;
  }

  get framerate(): number {
    return this.definition.window.framerate;
  }

  get frame(): number {
    return this.#parts.state.frame;
  }

  get state(): string {
    return this.definition.states[this.#parts.stack.top].name;
  }

  get keys(): readonly string[] {
    return this.#keys[this.#parts.stack.top];
  }

  get sounds(): readonly Sound[] {
    return this.#services.sounds?.() ?? SILENCE;
  }

  get music(): string | undefined {
    return this.definition.states[this.#parts.stack.top].music;
  }

  get soundtrack(): Soundtrack | undefined {
    return this.#services.soundtrack?.();
  }

  get allSounds(): readonly Sound[] {
    return this.definition.sounds;
  }

  get camera(): Vector<number> {
    return { x: this.#parts.drawing.cameraOn(0), y: this.#parts.drawing.cameraOn(1) };
  }

  get variables(): Record<string, number> {
    return readVariables(this.#parts.state, this.definition.variables, this.#parts.variables.globals);
  }

  get kept(): Record<string, number> {
    return this.#services.kept?.() ?? {};
  }

  get joints(): JointReport[] {
    return this.#services.joints?.() ?? [];
  }

  get clips(): readonly ClipReport[] {
    return this.#services.clips?.() ?? [];
  }

  get sequences(): readonly SequenceReport[] {
    return this.#services.sequences?.() ?? [];
  }

  get tweens(): readonly TweenReport[] {
    return this.#services.tweens?.() ?? [];
  }

  press(key: string): void {
    this.#timeline.take({ type: "press", key });
  }

  release(key: string): void {
    this.#timeline.take({ type: "release", key });
  }

  point(x: number, y: number): void {
    this.#timeline.take({ type: "point", x, y });
  }

  step(): void {
    this.#timeline.step();
  }

  draw(): Scene {
    return this.#parts.drawing.draw();
  }

  find(name: string): ObjectReport | undefined {
    const { start = 0, end = 0 } = this.#parts.names.spans.get(name) ?? {};
    for (let object = start; object < end; object++)
      if (!this.definition.objects[object].isPlaceholder) return reportOn(this.#parts, object);
    return undefined;
  }

  findAll(name?: string): ObjectReport[] {
    const parts = this.#parts;
    const { start = 0, end = 0 } =
      name === undefined ? { end: parts.bodies.count } : (parts.names.spans.get(name) ?? {});
    return this.definition.objects
      .slice(start, end)
      .flatMap((own, at) => (own.isPlaceholder ? [] : reportOn(parts, start + at)));
  }

  list(name: string): number[] | undefined {
    return this.#services.list?.(name);
  }

  reader(name: string, object?: string): (() => number) | undefined {
    return readerOf(this.#parts, name, object);
  }

  set(name: string, value: number): void {
    this.#timeline.call({ name, value });
  }

  send(message: Addressed): void {
    this.#timeline.call({ message });
  }

  snapshot(into?: Snapshot): Snapshot {
    return this.#timeline.snapshot(into);
  }

  restore(snapshot: Snapshot | StoredSnapshot): void {
    this.#timeline.restore(snapshot);
  }

  restart(options?: RestartOptions): void {
    this.#services.checkKept?.(options?.kept);
    this.#timeline.restart(options?.seed, options?.kept);
  }

  hash(): string {
    return this.#timeline.hash();
  }

  watch(listener: (event: GameEvent) => void): () => void {
    return this.#parts.events.watch(listener);
  }
}
