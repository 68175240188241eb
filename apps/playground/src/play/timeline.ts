import type { Game, InputEvent, Playable, Replay, Scene, Sound, Soundtrack, World } from "@tagcade/core";
import type { DepthScene } from "@tagcade/model";
import { InputLog } from "./input-log.js";
import { Keyframes, snapshotBytes } from "./keyframes.js";

/** A run, apart from the definition that it was played on. */
export type RunInput = Pick<Replay, "seed" | "kept" | "frames" | "events">;

const NO_KEYS: readonly string[] = [];

/**
 * A game or a world with a past and perhaps a future. Before the end of its log it plays the log, until a key that
 * the game binds takes over and cuts the rest off. At the end it plays the player's input, and adds that to the log.
 */
export class Timeline implements Playable {
  readonly subject: Game | World;
  readonly game: Game | undefined;
  /** Only a world has it. */
  readonly drawInDepth?: () => DepthScene;
  readonly #seed: number;
  readonly #kept: RunInput["kept"];
  readonly #log: InputLog;
  readonly #keyframes: Keyframes;
  #pending: InputEvent[] = [];
  /** Whether any keys that are down were pressed by the log, and not by the player. */
  #wasReplaying = false;

  constructor(subject: Game | World, { seed, kept, frames, events }: RunInput) {
    this.subject = subject;
    this.game = "press" in subject ? subject : undefined;
    if ("drawInDepth" in subject) this.drawInDepth = () => subject.drawInDepth();
    this.#seed = seed;
    this.#kept = kept;
    this.#log = new InputLog(events, frames);
    this.#keyframes = new Keyframes(subject, snapshotBytes(subject.definition));
  }

  get framerate(): number {
    return this.subject.framerate;
  }

  get frame(): number {
    return this.subject.frame;
  }

  /** The first frame that `approach` can reach. */
  get earliest(): number {
    return this.#keyframes.earliest;
  }

  get end(): number {
    return this.#log.end;
  }

  /** Whether the last frame was the player's, and not the log's. */
  get isLive(): boolean {
    return !this.#wasReplaying;
  }

  get keys(): readonly string[] {
    return this.game?.keys ?? NO_KEYS;
  }

  get sounds(): readonly Sound[] {
    return this.game?.sounds ?? [];
  }

  get soundtrack(): Soundtrack | undefined {
    return this.game?.soundtrack;
  }

  get allSounds(): readonly Sound[] | undefined {
    return this.game?.allSounds;
  }

  get camera(): { readonly x: number; readonly y: number } {
    return this.game?.camera ?? { x: 0, y: 0 };
  }

  run(): RunInput {
    return { seed: this.#seed, ...(this.#kept && { kept: this.#kept }), frames: this.end, events: this.#log.events() };
  }

  press(key: string): void {
    this.#pending.push({ type: "press", key });
  }

  release(key: string): void {
    this.#pending.push({ type: "release", key });
  }

  point(x: number, y: number): void {
    if (this.#pending.at(-1)?.type === "point") this.#pending.pop();
    this.#pending.push({ type: "point", x, y });
  }

  draw(): Scene {
    return this.subject.draw();
  }

  step(): void {
    const pending = this.#pending;
    this.#pending = [];
    if (this.frame < this.end && pending.some((event) => event.type === "press" && this.keys.includes(event.key))) {
      this.#log.cutAfter(this.frame);
      this.#keyframes.dropAfter(this.frame);
    }
    const isOnTape = this.frame < this.end;
    if (!isOnTape) this.#log.append(this.game ? [...this.#staleReleases(), ...pending] : []);
    this.#wasReplaying = isOnTape;
    this.#playTape();
  }

  /** Goes toward a frame of the log for as long as `mayGoOn` allows, and tells whether it got there. */
  approach(frame: number, mayGoOn: () => boolean = () => true): boolean {
    const goal = Math.max(this.earliest, Math.min(this.end, frame));
    const nearest = this.#keyframes.before(goal);
    if (goal < this.frame || nearest.frame > this.frame) this.subject.restore(nearest.snapshot);
    this.#pending = [];
    this.#wasReplaying = true;
    while (this.frame < goal && mayGoOn()) this.#playTape();
    return this.frame === goal;
  }

  #staleReleases(): InputEvent[] {
    if (!this.#wasReplaying) return [];
    return [...this.#log.keysDown()].map((key) => ({ type: "release", key }));
  }

  #playTape(): void {
    for (const event of this.#log.at(this.frame + 1)) {
      if (event.type === "point") this.game?.point(event.x, event.y);
      else this.game?.[event.type](event.key);
    }
    this.subject.step();
    this.#keyframes.note();
  }
}
