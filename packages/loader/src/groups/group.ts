import type { Body, Traits } from "./inherit.js";
import type { Looks } from "./looks.js";
import type { SavedMaps } from "./saved-maps.js";
import type { Maps } from "./tiles.js";

/** A group, while its members are being added. */
export interface Group {
  readonly name: string;
  readonly body: Body;
  readonly traits: Traits;
  /** Whether its name is its own. If not, the names made from it clash too, and that would be an echo. */
  readonly claimed: boolean;
  /** Its own members so far. */
  members: number;
  /** Of its own appearance, once a member needs them. */
  looks: Looks | undefined;
  /** Its own, or else that of the nearest group around it. */
  readonly maps: Maps | undefined;
  readonly saved: SavedMaps | undefined;
}
