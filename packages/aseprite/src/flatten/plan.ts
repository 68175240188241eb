import type { ReadContext } from "@tagcade/model";
import type { Cel, Frame, Layer, Sprite } from "../file/sprite.js";
import { figure } from "../file/wording.js";

/** Pixels of the canvas, up to `right` and `bottom` but without them. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A cel to draw, or a group to flatten and then draw. Its area is what it covers of the canvas. */
export interface Step extends Area {
  readonly layer: Layer;
  readonly cel?: Cel;
  /** Of a group, back to front. */
  readonly steps: Step[];
}

/** Work is counted in pixels drawn. A file may draw this many times as many as a load's pictures may hold. */
const COATS = 4;
/** A load that allows few pixels may still read one small frame of a long file. */
const LEAST_WORK = 256_000_000;
/** What a step costs besides its pixels. */
const STEP_WORK = 256;
/** What starting on a row of a cel or of a tile costs. */
const RUN_WORK = 4;
/** A group's pixel takes memory too. */
const GROUP_WORK = 4;

/** For each frame, what to draw from back to front. Links and tiles are cheap to store, so the work is bounded here. */
export function planFrames(sprite: Sprite, { limits, fail }: ReadContext): Step[][] {
  const limit = Math.max(COATS * limits.picturePixels, LEAST_WORK);
  const backToFront = orderOf(sprite);
  let work = 0;
  return sprite.frames.map((frame, index) => {
    const charge = (amount: number): void => {
      work += amount;
      if (work > limit)
        fail(`frame ${index}: flattening the layers would draw more pixels than the limit of ${figure(limit)}`, {
          code: "pixel-limit",
        });
    };
    return planFrame(sprite, frame, backToFront, charge);
  });
}

function planFrame(sprite: Sprite, { cels }: Frame, backToFront: Order, charge: (work: number) => void): Step[] {
  const top: Step[] = [];
  const groups = new Map<Layer, Step>();

  function stepsAround({ parent }: Layer): Step[] {
    if (!parent || !sprite.composesGroups) return top;
    let group = groups.get(parent);
    if (!group) {
      charge(STEP_WORK);
      group = { layer: parent, steps: [], left: sprite.width, top: sprite.height, right: 0, bottom: 0 };
      groups.set(parent, group);
      stepsAround(parent).push(group);
    }
    return group.steps;
  }

  /** Puts steps in order, and fits each group around what it holds. */
  function settle(steps: Step[], group?: Step): void {
    for (const step of steps.sort(backToFront)) {
      if (!step.cel) settle(step.steps, step);
      charge(workOf(step));
      if (!group) continue;
      group.left = Math.min(group.left, step.left);
      group.top = Math.min(group.top, step.top);
      group.right = Math.max(group.right, step.right);
      group.bottom = Math.max(group.bottom, step.bottom);
    }
  }

  for (const [layer, cel] of cels) {
    const step: Step = {
      layer,
      cel,
      steps: [],
      left: Math.max(cel.x, 0),
      top: Math.max(cel.y, 0),
      right: Math.min(cel.x + cel.content.width, sprite.width),
      bottom: Math.min(cel.y + cel.content.height, sprite.height),
    };
    if (step.left < step.right && step.top < step.bottom) stepsAround(layer).push(step);
  }
  settle(top);
  return top;
}

function workOf({ cel, left, top, right, bottom }: Step): number {
  const width = right - left;
  if (!cel) return GROUP_WORK * width * (bottom - top);
  const runs = "tiles" in cel.content ? Math.ceil(width / cel.content.tiles.width) : 1;
  return STEP_WORK + (width + RUN_WORK * runs) * (bottom - top);
}

type Order = (one: Step, other: Step) => number;

/** The background is behind all. A z-index moves a cel by so many layers, and the greater z-index wins a tie. */
function orderOf({ layers, composesGroups }: Sprite): Order {
  // In a composed group a cel moves among that group's own layers, and otherwise among all.
  const counts = new Map<Layer | undefined, number>();
  const places = layers.map(({ index, parent }) => {
    const place = counts.get(parent) ?? 0;
    counts.set(parent, place + 1);
    return composesGroups ? place : index;
  });
  const z = ({ cel }: Step): number => cel?.z ?? 0;
  const place = (step: Step): number => places[step.layer.index] + z(step);
  return (one, other) =>
    Number(other.layer.isBackground) - Number(one.layer.isBackground) || place(one) - place(other) || z(one) - z(other);
}
