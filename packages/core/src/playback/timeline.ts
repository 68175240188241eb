import type { InputEvent } from "@tagcade/model";
import { damaged, PlayError } from "../errors/errors.js";
import type { Events } from "../events/events.js";
import { SEED } from "../state/header.js";
import { blankLike, cloneJson, copyMoment, type Moment } from "../state/moment.js";
import { checkSeed } from "../state/random.js";
import type { State } from "../state/state.js";
import type { Migration } from "../storage/format.js";
import { firstAfter } from "../storage/replay.js";
import { type Copier, Copy, hashMoment, openCopy, openStored, readChanges } from "../storage/snapshots.js";
import type { Call, KeptValues, Replay, ReplayCall, Snapshot, StoredSnapshot } from "../storage/stored.js";

/** How to start again. */
export interface RestartOptions {
  /** A whole number. The present one unless given. */
  readonly seed?: number | undefined;
  /** As for `createGame`, and they end any replay. Unless given, they are a replay's, or else the present ones. */
  readonly kept?: KeptValues | undefined;
}

/** What a timeline plays: a game or a world, at frame 0. */
export interface Subject {
  readonly definition: object;
  readonly state: State;
  readonly events: Events;
  /** Whether a `PlayError` stops it until a restore. */
  readonly staysStopped: boolean;
  step(): void;
  /** Makes the state of frame 0 that of another seed, or other kept values. */
  reseed(seed: number, kept?: KeptValues): void;
  /** The present kept values, if it has any. */
  readonly kept?: (() => KeptValues) | undefined;
  /** Told before the state is replaced, perhaps in a frame that a limit stopped, and then after. */
  interrupt(): void;
  refresh(isPatched?: boolean): void;
  readonly copier?: Copier | undefined;
  queue(event: InputEvent): void;
  /** Carries out a program's call. A wrong one is a `RangeError`. */
  perform(call: Call, isInFrame: boolean): void;
}

/** Moves a game or a world through time: by frames, by a replay, or to a snapshot. No listener sees half a frame of that. */
export class Timeline {
  readonly #subject: Subject;
  readonly #state: State;
  readonly #events: Events;
  readonly #migration: Migration | undefined;
  #replay: Replay | undefined;
  #stoppedBy: PlayError | undefined;
  /** While a frame is being played, which only its listeners and plug-ins can see. */
  #isInFrame = false;
  /** The snapshots that were asked for in it. */
  readonly #promised: Copy[] = [];
  /** How many calls have come since the last frame. */
  #calls = 0;
  /** Those that came before the first frame, perhaps before any recording began. */
  readonly #firstCalls: ReplayCall[] = [];
  /** Frame 0 with the present seed. Once a snapshot holds it, it is never written to again. */
  #start: Moment;
  #isStartShared = false;
  /** The kept values of that frame. */
  #kept: KeptValues | undefined;

  constructor(subject: Subject, replay: Replay | undefined, migration: Migration | undefined) {
    this.#subject = subject;
    this.#state = subject.state;
    this.#events = subject.events;
    this.#migration = migration;
    this.#replay = replay;
    this.#start = copyMoment(subject.state, blankLike(subject.state));
    this.#kept = subject.kept?.();
    if (replay?.frames === 0) this.#performReplayed(replay);
  }

  get keptAtStart(): KeptValues | undefined {
    return this.#kept;
  }

  /** The calls that it has had, while it is at frame 0. */
  get firstCalls(): ReplayCall[] {
    return this.#firstCalls.slice(0, this.#calls);
  }

  /** A player's input is ignored until a replay ends. */
  take(event: InputEvent): void {
    if (!this.#replay || this.#state.frame >= this.#replay.frames) this.#subject.queue(event);
  }

  call(call: Call): void {
    this.#perform(call);
    if (!this.#isInFrame) this.#events.throwHeld();
  }

  step(): void {
    const replay = this.#replay;
    const events = this.#events;
    this.#refuseInFrame("step");
    if (this.#stoppedBy) throw this.#stoppedBy;
    if (replay) this.#queueReplayed(replay);
    this.#calls = 0;
    this.#isInFrame = true;
    try {
      this.#subject.step();
    } catch (error) {
      if (error instanceof PlayError && this.#subject.staysStopped) this.#stoppedBy = error;
      this.#promised.length = 0;
      events.dropHeld();
      throw error;
    } finally {
      this.#isInFrame = false;
    }
    if (replay && this.#state.frame === replay.frames) this.#performReplayed(replay);
    if (this.#promised.length > 0) for (const copy of this.#promised.splice(0)) this.snapshot(copy);
    events.reportFaults();
    events.throwHeld();
  }

  hash(): string {
    return hashMoment(this.#state.sections, this.#state);
  }

  snapshot(into?: Snapshot): Snapshot {
    const { definition, copier } = this.#subject;
    const copy =
      into instanceof Copy && into.definition === definition
        ? into
        : (copier?.blank() ?? new Copy(definition, this.#state));
    if (this.#isInFrame) {
      copy.isPending = true;
      this.#promised.push(copy);
      return copy;
    }
    this.#isStartShared = true;
    copy.take(this.#state, this.#start, this.#calls, this.#kept);
    return copy;
  }

  restore(snapshot: Snapshot | StoredSnapshot): void {
    this.#refuseInFrame("restore");
    const { definition } = this.#subject;
    const copy = openCopy(snapshot, definition, this.#state);
    if (copy) {
      this.#goTo(copy, copy.calls, copy.kept, copy.seed);
      return;
    }
    const contents = this.#migration?.snapshot(snapshot) ?? openStored(snapshot, definition);
    this.#goTo(
      readChanges(this.#state.sections, contents, this.#copyOfStart(contents.seed, contents.kept)),
      contents.calls,
      contents.kept,
    );
  }

  restart(given: number | undefined, kept?: KeptValues): void {
    this.#refuseInFrame("restart");
    const seed = given === undefined ? this.#state.seed : checkSeed(given);
    if (kept || seed !== this.#replay?.seed) this.#replay = undefined;
    this.#goTo(undefined, 0, this.#replay ? this.#replay.kept : (kept ?? this.#subject.kept?.()), seed);
    if (this.#replay?.frames === 0) this.#performReplayed(this.#replay);
  }

  /** With no moment, it goes to frame 0. */
  #goTo(
    moment: Moment | undefined,
    calls: number,
    kept: KeptValues | undefined,
    seed = moment?.numbers[SEED] ?? 0,
  ): void {
    const from = this.#state.frame;
    const isReseeded = !this.#startedWith(seed, kept);
    this.#subject.interrupt();
    if (isReseeded) this.#reseed(seed, kept);
    const { copier } = this.#subject;
    const target = moment ?? this.#start;
    if (!copier && (moment || !isReseeded)) copyMoment(target, this.#state);
    this.#subject.refresh(copier?.put(target));
    this.#calls = calls;
    this.#stoppedBy = undefined;
    if (this.#events.isWatched) this.#events.emit({ type: "restore", frame: this.#state.frame, from, calls });
    this.#events.throwHeld();
  }

  #startedWith(seed: number, kept: KeptValues | undefined): boolean {
    return seed === this.#state.seed && (kept === this.#kept || JSON.stringify(kept) === JSON.stringify(this.#kept));
  }

  /** Goes to frame 0 of another seed, or other kept values. What that fixes, such as sprites of random size, is outside the state. */
  #reseed(seed: number, kept: KeptValues | undefined): void {
    copyMoment(this.#start, this.#state);
    this.#subject.reseed(seed, kept);
    this.#kept = this.#subject.kept?.();
    this.#start = copyMoment(this.#state, this.#isStartShared ? blankLike(this.#state) : this.#start);
    this.#isStartShared = false;
  }

  /** It leaves the game as it is, since the snapshot that needs this may yet be refused. */
  #copyOfStart(seed: number, kept: KeptValues | undefined): Moment {
    const state = this.#state;
    const copyOf = (moment: Moment): Moment => copyMoment(moment, blankLike(state));
    if (this.#startedWith(seed, kept)) return copyOf(this.#start);
    const present = copyOf(state);
    const ownKept = this.#kept;
    this.#subject.interrupt();
    this.#reseed(seed, kept);
    const start = copyOf(state);
    this.#reseed(present.numbers[SEED], ownKept);
    copyMoment(present, state);
    this.#subject.refresh();
    return start;
  }

  #perform(call: Call): void {
    const { frame } = this.#state;
    const isInFrame = this.#isInFrame;
    this.#subject.perform(call, isInFrame);
    if (frame === 0) this.#firstCalls.splice(this.#calls, Infinity, { frame, ...cloneJson(call) });
    if (!isInFrame) this.#calls++;
    if (!this.#events.isWatched) return;
    if ("message" in call) this.#events.emit({ type: "send", frame, message: call.message, isInFrame });
    else this.#events.emit({ type: "set", frame, name: call.name, value: call.value, isInFrame });
  }

  #refuseInFrame(method: string): void {
    if (this.#isInFrame) throw new RangeError(`A listener cannot ${method} the game in the midst of a frame.`);
  }

  #queueReplayed(replay: Replay): void {
    const { frame } = this.#state;
    const { events } = replay;
    if (frame < replay.frames) this.#performReplayed(replay);
    for (let at = firstAfter(events, frame); events[at]?.frame === frame + 1; at++) this.#subject.queue(events[at]);
  }

  /** Those that came before a snapshot that was restored are not made again. */
  #performReplayed({ calls }: Replay): void {
    if (!calls) return;
    const { frame } = this.#state;
    for (let at = firstAfter(calls, frame - 1) + this.#calls; calls[at]?.frame === frame; at++) {
      try {
        this.#perform(calls[at]);
      } catch (error) {
        throw error instanceof RangeError ? damaged("replay", `call ${at + 1} fails: ${error.message}`) : error;
      }
    }
  }
}

/** The timeline of each game and world, for `record`. */
export const TIMELINES = new WeakMap<object, Timeline>();
