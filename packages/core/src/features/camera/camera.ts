import type { Feature } from "../../frame/feature.js";

/** `<camera object>`. Its view follows from where that object is, and so adds nothing to the state. */
export const camera: Feature = {
  name: "camera",
  isUsedBy: ({ states }) => states.some((state) => state.camera !== undefined),

  start({ definition: { states, window }, names, bodies, stack, drawing }) {
    const followed = states.map((state) => (state.camera === undefined ? -1 : names.span(state.camera).start));
    drawing.followed = () => followed[stack.top];
    drawing.cameraOn = (axis) => {
      const object = followed[stack.top];
      if (object < 0) return 0;
      const size = axis === 0 ? window.width : window.height;
      return Math.max(0, Math.min(bodies.area[axis] - size, bodies.middleOf(object, axis) - size / 2));
    };
    return {};
  },
};
