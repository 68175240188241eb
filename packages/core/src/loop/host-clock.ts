// The core's one contact with its host's time. It decides when frames are stepped, and never what happens in them.

import type { Clock } from "@tagcade/model";

interface Host {
  requestAnimationFrame?(callback: (time: number) => void): number;
  cancelAnimationFrame?(handle: number): void;
  setInterval(callback: () => void, milliseconds: number): unknown;
  clearInterval(handle: unknown): void;
  readonly performance: { now(): number };
}

/** Well under a frame, so that a step is never late by much. */
const POLL_MILLISECONDS = 4;

/** The screen's refresh in a page, which stops while the page is hidden, and a timer elsewhere. */
export const hostClock: Clock = {
  start(tick) {
    const host = globalThis as unknown as Host;
    if (!host.requestAnimationFrame) {
      const timer = host.setInterval(() => tick(host.performance.now()), POLL_MILLISECONDS);
      return () => host.clearInterval(timer);
    }
    const refresh = (time: number): void => {
      request = host.requestAnimationFrame?.(refresh) ?? 0;
      tick(time);
    };
    let request = host.requestAnimationFrame(refresh);
    return () => host.cancelAnimationFrame?.(request);
  },
};
