import type { InputEvent, ReplayEvent } from "@tagcade/core";

/** The input of a run, by frame. */
export class InputLog {
  readonly #byFrame = new Map<number, InputEvent[]>();
  /** The last frame that it covers. */
  end: number;

  constructor(events: readonly ReplayEvent[], end: number) {
    this.end = end;
    for (const { frame, ...event } of events) {
      if (frame <= end && !this.#byFrame.get(frame)?.push(event)) this.#byFrame.set(frame, [event]);
    }
  }

  at(frame: number): readonly InputEvent[] {
    return this.#byFrame.get(frame) ?? [];
  }

  /** Adds one frame to the end. */
  append(events: InputEvent[]): void {
    this.end++;
    if (events.length > 0) this.#byFrame.set(this.end, events);
  }

  cutAfter(end: number): void {
    for (const frame of this.#byFrame.keys()) if (frame > end) this.#byFrame.delete(frame);
    this.end = end;
  }

  events(): ReplayEvent[] {
    return [...this.#byFrame].flatMap(([frame, events]) => events.map((event) => ({ frame, ...event })));
  }

  /** The keys that are down at its end. */
  keysDown(): Set<string> {
    const down = new Set<string>();
    for (const event of this.events()) {
      if (event.type === "press") down.add(event.key);
      if (event.type === "release") down.delete(event.key);
    }
    return down;
  }
}
