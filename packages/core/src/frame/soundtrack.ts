import type { Sound } from "@tagcade/model";

/** The music of the highest state on the stack that names any. */
export interface Soundtrack {
  readonly sound: Sound;
  /** Whether that state lies under others. */
  readonly paused: boolean;
  /** It changes at each restart or restore, which ends music that is paused. It is no part of the game's state. */
  readonly era: number;
}
