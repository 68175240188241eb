/** How long a notice covers a game that is playing on. */
const PASSING_MILLISECONDS = 8000;

/** What is written over the game. */
export interface Notices {
  /** Stays until it is replaced. "" takes it away. */
  pin(text: string): void;
  /** Shows for a while, and then the pinned one comes back. */
  flash(text: string): void;
}

export function createNotices(show: (text: string) => void): Notices {
  let pinned = "";
  let timer: ReturnType<typeof setTimeout> | undefined;
  return {
    pin(text) {
      clearTimeout(timer);
      pinned = text;
      show(text);
    },
    flash(text) {
      clearTimeout(timer);
      timer = setTimeout(() => show(pinned), PASSING_MILLISECONDS);
      show(text);
    },
  };
}
