import type { GameDefinition } from "@tagcade/model";
import type { TweenReport } from "../../frame/reports.js";
import { entriesIn, finderOf, unreadable } from "../../state/section.js";
import type { State } from "../../state/state.js";

/** How far a tween has come, at a share of its time. */
const EASES = {
  linear: (t: number) => t,
  in: (t: number) => t * t,
  out: (t: number) => 1 - (1 - t) * (1 - t),
  smooth: (t: number) => 3 * t * t - 2 * t * t * t,
};
export const EASE_NAMES = Object.keys(EASES);
const CURVES = Object.values(EASES);

// The numbers of one tween.
/** -1 for a global. */
const OBJECT = 0;
const NAME = 1;
const FROM = 2;
const TO = 3;
const EASE = 4;
const FRAMES = 5;
const DONE = 6;
const TWEEN = 7;

/** What a list of tweens needs to know of the values that they change. Each name is known by its index. */
export interface Tweened {
  readonly names: readonly string[];
  /** Whether a tween can change that value of an object, or with -1 that global. */
  has(object: number, name: number): boolean;
  /** The same for all names of one value, such as `x` and `cx`. */
  sameAs(object: number, name: number): number;
  isPaused(object: number): boolean;
  write(object: number, name: number, value: number): void;
}

/** The tweens that are under way. No two change the same value. */
export class TweenList {
  readonly #list: number[];
  readonly #tweened: Tweened;
  /** Where the tween of each value is in the list. A cache. */
  readonly #places = new Map<number, number>();

  constructor({ objects }: GameDefinition, state: State, tweened: Tweened) {
    this.#tweened = tweened;
    this.#list = state.addList("tweens", {
      write: (list) =>
        Array.from({ length: list.length / TWEEN }, (_, index) => {
          const [object, name, from, to, ease, frames, done] = list.slice(index * TWEEN, (index + 1) * TWEEN);
          const owner = object >= 0 && { object: objects[object].name };
          return { ...owner, value: tweened.names[name], from, to, ease: EASE_NAMES[ease], frames, done };
        }),
      read: (items) =>
        this.#read(
          items,
          objects.map(({ name }) => name),
        ),
    });
  }

  begin(object: number, name: number, from: number, to: number, ease: number, frames: number): void {
    this.end(object, name);
    this.#places.set(this.#keyOf(object, name), this.#list.length);
    this.#list.push(object, name, from + 0, to + 0, ease, frames, 0);
  }

  end(object: number, name: number): void {
    if (this.#list.length === 0) return;
    const at = this.#places.get(this.#keyOf(object, name));
    if (at !== undefined) this.#remove(at);
  }

  endAll(): void {
    this.#list.length = 0;
    this.#places.clear();
  }

  step(): void {
    const list = this.#list;
    const { isPaused, write } = this.#tweened;
    // From the end, since the last takes the place of one that ends.
    for (let at = list.length - TWEEN; at >= 0; at -= TWEEN) {
      if (isPaused(list[at + OBJECT])) continue;
      const from = list[at + FROM];
      const to = list[at + TO];
      const isLast = ++list[at + DONE] === list[at + FRAMES];
      const share = CURVES[list[at + EASE]](list[at + DONE] / list[at + FRAMES]);
      const value = Number.isFinite(to - from) ? from + (to - from) * share : from * (1 - share) + to * share;
      write(list[at + OBJECT], list[at + NAME], isLast ? to : value);
      if (isLast) this.#remove(at);
    }
  }

  /** Globals first, and then by object. The list's own order changes as tweens end. */
  report(nameOf: (object: number) => string): TweenReport[] {
    const list = this.#list;
    const { names, isPaused } = this.#tweened;
    return [...this.#places]
      .sort(([a], [b]) => a - b)
      .map(([, at]) => ({
        ...(list[at + OBJECT] >= 0 && { object: nameOf(list[at + OBJECT]) }),
        value: names[list[at + NAME]],
        from: list[at + FROM],
        to: list[at + TO],
        framesLeft: list[at + FRAMES] - list[at + DONE],
        paused: isPaused(list[at + OBJECT]),
      }));
  }

  /** For a list that has been replaced. */
  refresh(): void {
    this.#places.clear();
    for (let at = 0; at < this.#list.length; at += TWEEN) this.#places.set(this.#keyAt(at), at);
  }

  #keyOf(object: number, name: number): number {
    return object * this.#tweened.names.length + this.#tweened.sameAs(object, name);
  }

  #keyAt(at: number): number {
    return this.#keyOf(this.#list[at + OBJECT], this.#list[at + NAME]);
  }

  #remove(at: number): void {
    const list = this.#list;
    const last = list.length - TWEEN;
    this.#places.set(this.#keyAt(last), at);
    this.#places.delete(this.#keyAt(at));
    for (let field = 0; field < TWEEN; field++) list[at + field] = list[last + field];
    list.length = last;
  }

  #read(items: readonly unknown[], objectNames: readonly string[]): number[] {
    const [findObject, findName, findEase] = [objectNames, this.#tweened.names, EASE_NAMES].map((names) =>
      finderOf("tweens", names),
    );
    const seen = new Set<number>();
    return items.flatMap((item) => {
      const { object: owner, value, from, to, ease, frames, done } = Object.fromEntries(entriesIn("tweens", item));
      const object = owner === undefined ? -1 : findObject(owner);
      const name = findName(value);
      if (!this.#tweened.has(object, name)) throw unreadable("tweens", `names "${value}", which is not there`);
      const key = this.#keyOf(object, name);
      if (seen.has(key)) throw unreadable("tweens", `has two of "${value}"`);
      seen.add(key);
      if (![from, to].every(Number.isFinite)) throw unreadable("tweens", "has an end that is not a number");
      if (![frames, done].every(Number.isSafeInteger) || Number(done) < 0 || Number(done) >= Number(frames))
        throw unreadable("tweens", "has one that is not under way");
      return [object, name, Number(from) + 0, Number(to) + 0, findEase(ease), Number(frames), Number(done) + 0];
    });
  }
}
