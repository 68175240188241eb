import type { Behaviour, Conduct, Plugin } from "@tagcade/core";

const sway: Behaviour = {
  type: "bench-wind",
  start(_, world): Conduct {
    const joints = world.select("blade.stem");
    return {
      step() {
        for (const joint of joints) joint.send({ type: "turn", by: 2 * world.random() - 1 });
      },
    };
  },
};

/** Turns every joint in every frame. */
export const wind: Plugin = { name: "wind", builders: [{ type: "bench-wind", under: ["world"] }], behaviours: [sway] };
