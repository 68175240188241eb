import type { Feature } from "../../frame/feature.js";

/** A `<camera>` with slack, lag, a position or an offset, and `camera.x`. */
export const tracking: Feature = {
  name: "tracking",
  isUsedBy: ({ states }, words) => words.has("camera") || states.some((state) => state.tracking),

  start({ values, drawing }) {
    values.readers.camera = ({ axis }) => {
      const index = axis === "x" ? 0 : 1;
      return () => drawing.cameraOn(index);
    };
    return {};
  },
};
