import type { StateDefinition } from "@tagcade/model";
import type { Value } from "../../definition/compile-expression.js";
import { compileLive } from "../../drawing/live.js";
import type { Parts } from "../../frame/feature.js";

/** In pixels. A view that lags has arrived once it is this near, which it would otherwise never quite do. */
const NEAR = 1e-9;

/** A state's `tracking`, compiled. Corners are pairs, by axis. */
export interface View {
  /** Where its corner goes when it jumps. */
  jump(from: readonly number[]): number[];
  /** Where a frame takes its corner. */
  move(from: readonly number[]): number[];
  readonly offset: readonly Value[];
}

export function compileView(
  { definition, names, bodies, values }: Parts,
  { camera, tracking }: StateDefinition,
): View | undefined {
  if (!tracking) return undefined;
  const { width, height, framerate } = definition.window;
  const sizes = [width, height];
  const followed = camera === undefined ? -1 : names.span(camera).start;
  const [x, y, slackX, slackY, lag] = [
    tracking.position?.x,
    tracking.position?.y,
    tracking.slack?.x,
    tracking.slack?.y,
    tracking.lag,
  ].map((expression) => values.compile(expression ?? 0, -1, tracking.source));

  /** Where it would go with no lag. A position that is not finite leaves it where it is. */
  function goalOn(axis: number, from: number, slack: number): number {
    const ideal = followed < 0 ? (axis === 0 ? x : y)(-1) : bodies.middleOf(followed, axis) - sizes[axis] / 2;
    const goal = Number.isNaN(ideal) ? from : Math.max(ideal - slack / 2, Math.min(ideal + slack / 2, from));
    return Math.max(0, Math.min(bodies.area[axis] - sizes[axis], goal));
  }

  return {
    jump: (from) => from.map((start, axis) => goalOn(axis, start, 0)),
    move(from) {
      const frames = lag(-1) * framerate;
      return from.map((start, axis) => {
        const goal = goalOn(axis, start, Math.max(0, (axis === 0 ? slackX : slackY)(-1) || 0));
        return frames > 1 && Math.abs(goal - start) > NEAR ? start + (goal - start) / frames : goal;
      });
    },
    offset: [tracking.offset?.x, tracking.offset?.y].map((half) => compileLive(values, half, -1, 0)),
  };
}
