import { createGame, createWorld, type Devices, type Diagnostic, PlayError, play, type Session } from "@tagcade/core";
import type { Build } from "../loading/build.js";
import { InputGate } from "./input-gate.js";
import { slowClock } from "./slow-clock.js";
import { type RunInput, Timeline } from "./timeline.js";

/** A long journey through the log is made in pieces of this length, so that the page answers meanwhile. */
const SLICE_MILLISECONDS = 30;

export interface PlayerListeners {
  /** A new timeline is about to play. */
  onStart(timeline: Timeline): void;
  /** It has played a frame in real time, or by a step. */
  onStep(timeline: Timeline): void;
  /** It has been paused, resumed, moved or emptied. */
  onChange(): void;
  onFault(diagnostic: Diagnostic): void;
}

/** Plays one build at a time. Its pause, speed and devices outlast each. */
export class Player {
  build: Build | undefined;
  timeline: Timeline | undefined;
  speed = 1;
  readonly #listeners: PlayerListeners;
  readonly #gate = new InputGate();
  #session: Session | undefined;
  #devices: Devices = {};
  #isPaused = false;
  #isHeld = false;
  #journey: { readonly goal: number; readonly timer: ReturnType<typeof setTimeout> } | undefined;

  constructor(listeners: PlayerListeners) {
    this.#listeners = listeners;
  }

  get isPaused(): boolean {
    return this.#isPaused;
  }

  get isTravelling(): boolean {
    return this.#journey !== undefined;
  }

  /** The frame that it is at, or on its way to. */
  get goal(): number {
    return this.#journey?.goal ?? this.timeline?.frame ?? 0;
  }

  /** Plays a run on a build, from the frame `goal`. If the build cannot start, it throws and the last one goes on. */
  start(build: Build, run: RunInput, goal = 0): void {
    const { definition, plugins } = build;
    const options = { seed: run.seed, kept: run.kept, plugins };
    const subject = definition.kind === "game" ? createGame(definition, options) : createWorld(definition, options);
    this.#end();
    const timeline = new Timeline(subject, run);
    timeline.game?.watch((event) => event.type === "fault" && this.#listeners.onFault(event.diagnostic));
    this.build = build;
    this.timeline = timeline;
    this.#listeners.onStart(timeline);
    const clock = slowClock(() => this.speed);
    // It gets its devices when it has arrived, so that the first frame does not flash by.
    this.#session = play(timeline, { clock, onError: (error) => this.#fail(error) });
    this.#session.onStep(() => this.#listeners.onStep(timeline));
    this.travel(goal);
  }

  clear(): void {
    this.#end();
    this.#listeners.onChange();
  }

  use(given: Devices): void {
    const devices = given.input ? { ...given, input: this.#gate.guard(given.input) } : given;
    this.#devices = { ...this.#devices, ...devices };
    this.#session?.use(devices);
  }

  setPaused(isPaused: boolean): void {
    this.#isPaused = isPaused;
    this.#gate.isShut = isPaused;
    if (!isPaused) this.#gate.flush();
    if (isPaused || this.#isHeld) this.#session?.pause();
    else if (!this.#journey) this.#session?.resume();
    this.#listeners.onChange();
  }

  /** Stops the clock for a while, which is no pause of the player's. */
  hold(isHeld: boolean): void {
    if (isHeld === this.#isHeld) return;
    this.#isHeld = isHeld;
    if (isHeld && this.#journey) clearTimeout(this.#journey.timer);
    if (!isHeld && this.#journey) this.travel(this.#journey.goal);
    else this.setPaused(this.#isPaused);
  }

  step(): void {
    this.setPaused(true);
    this.#gate.flush();
    this.#guard(() => this.#session?.step());
  }

  travel(goal: number): void {
    const { timeline } = this;
    this.#stopJourney();
    this.#session?.pause();
    const deadline = performance.now() + SLICE_MILLISECONDS;
    const mayGoOn = (): boolean => performance.now() < deadline;
    this.#guard(() => {
      if (timeline?.approach(goal, mayGoOn) === false)
        this.#journey = { goal, timer: setTimeout(() => this.travel(goal)) };
    });
    if (!this.#journey) this.#session?.use(this.#devices);
    this.setPaused(this.#isPaused);
  }

  #stopJourney(): void {
    clearTimeout(this.#journey?.timer);
    this.#journey = undefined;
  }

  #end(): void {
    this.#stopJourney();
    this.#session?.stop();
    this.build = this.timeline = this.#session = undefined;
  }

  #guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#fail(error);
    }
  }

  #fail(error: unknown): void {
    this.setPaused(true);
    if (!(error instanceof PlayError)) throw error;
    this.#listeners.onFault(error.diagnostic);
  }
}
