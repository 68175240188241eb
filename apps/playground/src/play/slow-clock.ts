import type { Clock } from "@tagcade/core";

/** The screen's refresh, with time passing at a share of its true rate. */
export function slowClock(speed: () => number): Clock {
  return {
    start(tick) {
      let last: number | undefined;
      let time = 0;
      const refresh = (now: number): void => {
        request = requestAnimationFrame(refresh);
        time += (now - (last ?? now)) * speed();
        last = now;
        tick(time);
      };
      let request = requestAnimationFrame(refresh);
      return () => cancelAnimationFrame(request);
    },
  };
}
