import type { Feature } from "../../frame/feature.js";

/** A state's `music`. */
export const music: Feature = {
  name: "music",
  isUsedBy: ({ states }) => states.some((state) => state.music !== undefined),
  start: () => ({}),
};
