import type { Feature } from "../../frame/feature.js";

/** `over` and `still`: objects that a state draws, and does not make active. */
export const stills: Feature = {
  name: "stills",
  isUsedBy: ({ states }) => states.some(({ still }) => still !== undefined),

  start({ definition, names, bodies, stack, drawing }) {
    const spans = definition.states.map(({ still = [] }) => still.map(names.span));
    /** 1 for each object that the state `marked` has still. */
    const marks = new Uint8Array(bodies.count);
    let marked = -1;

    drawing.isStill = (object) => {
      if (marked !== stack.top) {
        marked = stack.top;
        marks.fill(0);
        for (const { start, end } of spans[marked]) marks.fill(1, start, end);
      }
      return marks[object] === 1 && bodies.isInPlay(object) && !bodies.isActive(object);
    };
    return {};
  },
};
