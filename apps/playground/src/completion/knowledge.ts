import type { Build, Marks } from "../loading/build.js";
import type { Definitions } from "../names/definitions.js";
import type { Tags } from "../text/tags.js";

/** What completion and help draw on: the texts as they are now, and the loader for what is inside other files. */
export interface Knowledge {
  readonly tags: Tags;
  readonly names: Definitions;
  /** Those of the last load, even if it failed. */
  readonly marks: Marks | undefined;
  /** That of the last good build. */
  readonly definition: Build["definition"] | undefined;
}
