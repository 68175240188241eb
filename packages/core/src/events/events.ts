import type { Diagnostic, Source } from "@tagcade/model";
import type { GameEvent } from "./game-event.js";

type Listener = (event: GameEvent) => void;

/** Those who watch a game or a world, and what waits to be told to them. */
export class Events {
  /** A hot path checks this first, so as not to make an event that nobody hears. */
  isWatched = false;
  /** What became of something that failed, as a warning says it. */
  outcome = "was skipped";
  readonly #clock: { readonly frame: number };
  #listeners: readonly Listener[] = [];
  /** What listeners threw, which waits until the game is whole again. */
  readonly #thrown: unknown[] = [];
  /** The places of faults that were noted. */
  readonly #noted = new Set<string>();
  /** The same, as a fault in a loop can look them up quickly. */
  readonly #sources = new Set<Source>();
  readonly #faults: Diagnostic[] = [];

  constructor(clock: { readonly frame: number }) {
    this.#clock = clock;
  }

  get frame(): number {
    return this.#clock.frame;
  }

  watch(listener: Listener): () => void {
    // Its own function, so that one listener may watch twice and stop once.
    const watcher: Listener = (event) => listener(event);
    const use = (listeners: readonly Listener[]): void => {
      this.#listeners = listeners;
      this.isWatched = listeners.length > 0;
    };
    use([...this.#listeners, watcher]);
    return () => use(this.#listeners.filter((other) => other !== watcher));
  }

  emit(event: GameEvent): void {
    for (const listener of this.#listeners) {
      try {
        listener(event);
      } catch (error) {
        this.#thrown.push(error);
      }
    }
  }

  /** Throws the first thing that a listener has thrown, if one has. */
  throwHeld(): void {
    if (this.#thrown.length > 0) throw this.#thrown.splice(0)[0];
  }

  dropHeld(): void {
    this.#thrown.length = 0;
  }

  /** Notes a fault that the game plays on through, once for each place. */
  warn(code: string, message: string, source: Source): void {
    if (this.hasWarned(source)) return;
    this.#sources.add(source);
    const { file, line, column } = source;
    const place = `${line} ${column} ${file}`;
    if (this.#noted.has(place)) return;
    this.#noted.add(place);
    this.#faults.push({ severity: "warning", code, message, file, line, column });
  }

  hasWarned(source: Source): boolean {
    return this.#sources.has(source);
  }

  /** Notes that what stands at `source` was skipped. */
  warnNotFinite(source: Source): void {
    if (this.hasWarned(source)) return;
    const cause = "a division by zero, a root of a negative number or an overflow";
    const message = `in frame ${this.frame} this gave no finite number, and ${this.outcome}: look for ${cause}`;
    this.warn("not-finite", message, source);
  }

  /** Reports at once the faults of drawing, since no step may follow. While nobody watches, they wait for one. */
  whileDrawing(draw: () => void): void {
    const { outcome } = this;
    const { length } = this.#faults;
    this.outcome = "took its default";
    try {
      draw();
    } finally {
      this.outcome = outcome;
    }
    if (!this.isWatched || this.#faults.length === length) return;
    this.reportFaults(length);
    this.throwHeld();
  }

  /** Sends the faults noted so far to the listeners, but for the first `from`. */
  reportFaults(from = 0): void {
    if (this.#faults.length === 0) return;
    for (const diagnostic of this.#faults.splice(from)) this.emit({ type: "fault", frame: this.frame, diagnostic });
  }
}
