import { createGame, type Game, type GameDefinition, type GameOptions, PlayError, record } from "@tagcade/core";
import { enters } from "../analysis/entries.js";
import { type Outline, outlineOf } from "../analysis/outline.js";
import type { Command } from "../analysis/parts.js";
import { type Find, Findings } from "./findings.js";
import { plainOf } from "./plain.js";
import { Snapshots } from "./snapshots.js";
import { begin, extend, finish, follow, type Move, movesOf, type Trail } from "./trail.js";

/** Work that pauses whenever the player's steps reach `pauseAt`. */
export type Work<T = void> = Generator<void, T, void>;

/** Makes moves in one game, goes back to earlier moments, and notes what it comes upon. */
export class Player {
  readonly game: Game;
  readonly outline: Outline;
  readonly findings: Findings;
  readonly snapshots: Snapshots;
  readonly start = extend(undefined, { keys: [], pointer: undefined, frames: 0 }, 0);
  steps = 0;
  pauseAt = 0;
  /** As it was given. `game` may have a plainer one. */
  readonly #definition: GameDefinition;
  /** For a new game that checks a way. */
  readonly #options: GameOptions;
  /** Whether the last frame led into an avoided state. Its commands tell, since the state may be gone again by its end. */
  #hasStrayed = false;

  constructor(definition: GameDefinition, options: GameOptions, bytes: number, avoid: readonly string[] = []) {
    const isAvoiding = avoid.length > 0;
    const mind = (commands: readonly Command[]): void => {
      this.#hasStrayed ||= enters(commands, this.outline.avoided);
    };
    /** What runs under an avoided state, in the rest of the frame that enters it, does not count as having run. */
    const counts = (): boolean => !this.#hasStrayed || !this.outline.avoided.has(this.game.state);
    const heard: GameOptions = {
      ...options,
      onCommands: (commands) => {
        if (counts()) this.findings.hearCommands(commands);
        if (isAvoiding) mind(commands);
      },
    };
    const whole = createGame(definition, heard);
    // Only now, when the core has refused any damaged definition.
    const plain = options.plugins?.length ? definition : plainOf(definition);
    this.game = plain === definition ? whole : createGame(plain, heard);
    this.#definition = definition;
    const outline = outlineOf(definition, avoid);
    this.outline = outline;
    this.findings = new Findings(outline);
    this.snapshots = new Snapshots(this.game, bytes);
    this.#options = isAvoiding ? { ...options, onCommands: mind } : options;
    this.start.snapshot = this.game.snapshot();
    const recording = record(whole);
    recording.stop();
    this.findings.arrivals.set(0, { trail: this.start, proof: { replay: recording.replay(), through: [] } });
    this.game.watch((event) => {
      if (event.type === "fault" || counts()) this.findings.hear(event);
    });
  }

  get hasStrayed(): boolean {
    return this.#hasStrayed;
  }

  /** The index of the top state. */
  get state(): number {
    return this.outline.stateNamed.get(this.game.state) ?? 0;
  }

  /** Plays on from the end of `trail`, where the game must stand, stopping early in another state. Gives nothing at a dead end. */
  *play(trail: Trail, move: Move): Work<Trail | undefined> {
    const { game } = this;
    const { state } = game;
    let frames = 0;
    begin(game, move);
    while (frames < move.frames && game.state === state) {
      if (this.steps >= this.pauseAt) yield;
      if (!this.step(game)) return undefined;
      frames++;
    }
    finish(game, move);
    const next = extend(trail, move, frames);
    if (game.state !== state) yield* this.noteArrival(next);
    return next;
  }

  /** Puts the game at the end of `trail`, and tells whether it could. */
  *goTo(trail: Trail): Work<boolean> {
    const way: Trail[] = [];
    let from = trail;
    for (; !from.snapshot && from.before; from = from.before) way.push(from);
    if (from.snapshot) this.game.restore(from.snapshot);
    from.used = true;
    for (let move = way.pop(); move; move = way.pop()) {
      if (!(yield* this.#repeat(this.game, move))) return false;
      // Snapshots are left 0, 1, 2, 4, 8... moves short of it, so that a long way does not push out all the others.
      if ((way.length & (way.length - 1)) === 0) this.snapshots.save(move);
    }
    return true;
  }

  /** The game must stand at the end of `trail`. */
  *noteArrival(trail: Trail): Work {
    if (!this.findings.hasReached(this.state)) yield* this.arrive(trail, this.state);
  }

  /** A way counts only if a new game gets there by the same input. A plug-in that keeps state of its own may not. */
  *arrive(trail: Trail, state: number): Work {
    const noteState = (): void => {
      if (fresh.state !== stays.at(-1)) stays.push(fresh.state);
    };
    // A state may come and go within one frame, and its commands tell of it.
    const onCommands = (commands: readonly Command[]): void => {
      noteState();
      this.#options.onCommands?.(commands);
    };
    const fresh = createGame(this.#definition, { ...this.#options, onCommands });
    const recording = record(fresh);
    const stays = [fresh.state];
    for (const move of movesOf(trail)) if (!(yield* this.#repeat(fresh, move, noteState))) return;
    if (this.outline.stateNamed.get(fresh.state) !== state) return;
    this.findings.addArrival(state, trail, { replay: recording.replay(), through: stays.slice(0, -1) });
  }

  /** Takes in what another player found, and tells whether it is news. */
  adopt(find: Find): boolean {
    const { findings } = this;
    if (find.type === "ran") return findings.unused.delete(find.place);
    if (find.type === "fault") return findings.addFault(find.diagnostic);
    if (findings.hasReached(find.state)) return false;
    findings.addArrival(find.state, follow(this.start, find.moves), find.proof);
    return true;
  }

  *#repeat(game: Game, move: Move, onFrame?: () => void): Work<boolean> {
    begin(game, move);
    for (let frame = 0; frame < move.frames; frame++) {
      if (this.steps >= this.pauseAt) yield;
      if (!this.step(game)) return false;
      onFrame?.();
    }
    finish(game, move);
    return true;
  }

  /** Plays one frame, and tells whether this future goes on. One that fails, or enters an avoided state, is a dead end. */
  step(game: Game = this.game): boolean {
    this.steps++;
    this.#hasStrayed = false;
    try {
      game.step();
      return !this.#hasStrayed;
    } catch (error) {
      if (!(error instanceof PlayError)) throw error;
      this.findings.addFault(error.diagnostic);
      return false;
    }
  }
}
