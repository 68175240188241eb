import type { Feature } from "../../frame/feature.js";
import { compileView, type View } from "./views.js";

/** A view's corner, and 1 unless it is due to jump. */
const FIELDS = ["x", "y", "placed"];
const PLACED = 2;

/** A `<camera>` with slack, lag, a position or an offset, and `camera.x`. */
export const tracking: Feature = {
  name: "tracking",
  isUsedBy: ({ states }, words) => words.has("camera") || states.some((state) => state.tracking),

  start(parts) {
    const { definition, names, state, stack, resets, values, drawing, collisions } = parts;
    const { states } = definition;
    const places = state.addTable("views", states, (own) => own.tracking && FIELDS);
    /** For each state, the one whose view it shows. */
    const owners = states.map(({ viewOf }, index) => (viewOf === undefined ? index : names.state(viewOf)));
    let views: (View | undefined)[] = [];
    /** A plain camera has no state, and goes with its object at once. In a frame, expressions read this in its place. */
    let held: number[] | undefined;

    const corner = (): number[] => [drawing.cameraOn(0), drawing.cameraOn(1)];

    function holdView(): void {
      held = corner();
    }

    function release(): void {
      held = undefined;
    }

    function unsettle(index: number): void {
      if (places[index] >= 0) state.slots[places[index] + PLACED] = 0;
    }

    /** Makes the view on show jump, if it is due to. It does so again as the frame ends, since more may move by then. */
    function jumpIfDue(): boolean {
      const owner = owners[stack.top];
      const at = places[owner];
      const view = views[owner];
      if (!view || state.slots[at + PLACED]) return false;
      // A position that reads `camera.x`, as one that never scrolls back does, starts afresh.
      state.slots.fill(0, at, at + PLACED);
      state.slots.set(view.jump([0, 0]), at);
      return true;
    }

    function changeView(): void {
      const wasHeld = held;
      release();
      jumpIfDue();
      if (wasHeld) holdView();
    }

    function moveView(): void {
      const { top } = stack;
      const view = views[top];
      release();
      if (jumpIfDue()) state.slots[places[owners[top]] + PLACED] = 1;
      else if (view) state.slots.set(view.move(corner()), places[top]);
    }

    function unsettleAll(): void {
      for (const index of states.keys()) unsettle(index);
    }

    stack.onEnter.push(unsettle);
    stack.onChange.push(changeView);
    resets.onGameReset.push(unsettleAll);
    resets.afterLoad.push(unsettleAll, changeView);
    resets.afterSeed.push(() => collisions.budget.startFrame(), unsettleAll, moveView);
    values.readers.camera = ({ axis }) => {
      const index = axis === "x" ? 0 : 1;
      return () => held?.[index] ?? drawing.cameraOn(index);
    };
    drawing.offsetOn = (axis) => views[owners[stack.top]]?.offset[axis](-1) ?? 0;

    return {
      refresh: release,
      stages: { holdView, moveView },
      compile() {
        const plain = drawing.cameraOn;
        views = states.map((own) => compileView(parts, own));
        drawing.cameraOn = (axis) => {
          const at = places[owners[stack.top]];
          return at < 0 ? plain(axis) : state.slots[at + axis];
        };
      },
    };
  },
};
