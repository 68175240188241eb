import type { Place } from "@tagcade/model";
import type { Needs } from "../values/needs.js";

/** Where a list of commands stands. In a state no object is acting, so there are no `needs`. */
export interface Site {
  /** Undefined where a fault hides it. */
  readonly place: Place | undefined;
  readonly needs: Needs | undefined;
  /** Whether it is inside another command. */
  readonly conditional?: boolean;
  /** Whether it is in a sequence, with nothing between that cannot wait. */
  readonly mayWait?: boolean;
}
