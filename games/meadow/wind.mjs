/** How far apart the crests are, in the world's units, and how far they go in a frame. */
const WAVELENGTH = 110;
const PACE = 0.7;

/** Rises smoothly from 0 to 1 and back in each whole turn. `Math.sin` would give each engine its own hash. */
function swell(turns) {
  const ramp = Math.abs(2 * (turns - Math.floor(turns)) - 1);
  return ramp * ramp * (3 - 2 * ramp);
}

/** Adds `<gusty-wind>`: waves that cross a world from left to right, and bend each joint by up to `force` degrees. */
export default {
  name: "wind",
  builders: [{ type: "gusty-wind", under: ["world"], socket: { joints: "string", force: "number" } }],
  behaviours: [
    {
      type: "gusty-wind",
      start({ joints, force }, world) {
        const stems = world.select(joints).map((joint) => {
          const [x, y] = joint.position;
          // What is higher up feels a wave later, so a blade curls.
          return { joint, distance: x - y / 2, rest: joint.orientation };
        });
        return {
          state: { blown: 0, force: 0, gust: 0 },
          takes: ["gust"],
          receive(state, { by = force }) {
            if (!Number.isFinite(by)) throw new RangeError('"by" of a gust must be a number of degrees');
            state.gust += by;
          },
          step(state) {
            if (world.random() < 1 / 150) state.gust += force * world.random();
            state.gust *= 0.99;
            state.force += (force + state.gust - state.force) / 30;
            state.blown += PACE;
            for (const { joint, distance, rest } of stems) {
              const bend = state.force * swell((state.blown - distance) / WAVELENGTH);
              joint.send({ type: "pose", angles: [rest[0], rest[1], rest[2] + bend] });
            }
          },
        };
      },
    },
  ],
};
