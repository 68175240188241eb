import {
  type Expression,
  mapSprite,
  type ObjectReference,
  type Size,
  spriteSize,
  type TreeNode,
  turningSize,
} from "@tagcade/model";
import type { Report } from "../diagnostics/report.js";
import { operate, refuseAt } from "../expressions/fold.js";
import type { Draft } from "../groups/draft.js";
import { isMiddle } from "../groups/halves.js";
import { type Look, showsNumbers } from "../groups/looks.js";
import type { Measure } from "../groups/measure.js";
import { child } from "../tree/nodes.js";

export type Axis = "x" | "y";

type ValueOf = (measure: Measure | undefined, self?: Draft) => Expression;

/** The values that boxes are made of. */
interface Values {
  readonly value: ValueOf;
  /** What a half of its position is where that is left out. */
  omitted(draft: Draft): number;
  shareRandom(expression: Expression): Expression;
}

/** Where each object starts, and how large it is. */
export interface Boxes {
  size(draft: Draft, side: keyof Size): Expression;
  /** With a `workOut` of its own, sizes that change are kept as names. */
  position(draft: Draft, axis: Axis, workOut?: ValueOf): Expression;
  middle(draft: Draft, axis: Axis): Expression;
}

export function createBoxes({ value, omitted, shareRandom }: Values, pictures: readonly Size[], report: Report): Boxes {
  const sizes = { width: new Map<Look, number | undefined>(), height: new Map<Look, number | undefined>() };
  const paddings = { x: new Map<Draft, Expression>(), y: new Map<Draft, Expression>() };

  function size(draft: Draft, side: keyof Size): Expression {
    const { looks, traits } = draft;
    const look = looks.first;
    if (!look) return Number.NaN;
    const self = draft.cell?.first ?? draft;
    if (looks.hitbox) {
      const { hitbox } = looks;
      const length = value("radius" in hitbox ? hitbox.radius : hitbox[side], self);
      return typeof length === "number" ? length * ("radius" in hitbox ? 2 : 1) : referenceTo(self, side);
    }
    if (!sizes[side].has(look) || looks.own) {
      const measured = measure(look, self, side, traits.heading !== undefined);
      if (Number.isNaN(measured) || looks.own) return measured ?? referenceTo(self, side);
      sizes[side].set(look, measured);
    }
    return sizes[side].get(look) ?? referenceTo(self, side);
  }

  /** Undefined if it is not known at load. It reads only what that side needs: a height may be set by the width. */
  function measure({ sprite }: Look, self: Draft, side: keyof Size, turns: boolean): number | undefined {
    const unread = (part: Measure): boolean =>
      typeof part === "object" &&
      (part.tag === "interval" ||
        (!turns &&
          (part.tag === OTHER_SIDE[side] || (side === "height" && part.tag === "number" && !mayGrowLines(sprite)))));
    let [failed, known] = [false, true];
    const numbers = mapSprite(sprite, (part) => {
      const number = unread(part) ? 0 : value(part, self);
      failed ||= Number.isNaN(number);
      known &&= typeof number === "number";
      return typeof number === "number" ? number : 0;
    });
    if (failed) return Number.NaN;
    const measured = (turns ? turningSize : spriteSize)(numbers, pictures)[side];
    return known && Number.isFinite(measured) ? measured : undefined;
  }

  function position(draft: Draft, axis: Axis, workOut = value): Expression {
    const { body, cell, gap, node } = draft;
    if (cell?.first) {
      const { first } = cell;
      const corner = position(first, axis, workOut);
      const start = workOut === value ? knownOr(corner, referenceTo(first, axis)) : corner;
      const steps = axis === "x" ? cell.column : cell.row;
      return steps === 0 ? start : advance(start, steps, pitch(first, axis), node);
    }
    const given = workOut(body[axis] ?? omitted(draft), draft);
    if (draft.spot) return onSpot(draft, axis, given);
    const start = isMiddle(body[axis]) ? shift("-", given, extent(draft, axis, workOut !== value), node) : given;
    const stride = gap && child(gap, axis);
    const step = axis === "x" ? draft.across : draft.down;
    return stride && step > 0 ? advance(start, step, workOut(stride, draft), stride) : start;
  }

  /** Its box, where the corner of its look is on the spot that a map gives. Other looks are centred on the first. */
  function onSpot(draft: Draft, axis: Axis, from: Expression): Expression {
    const { looks, traits, spot, node } = draft;
    const refuse = refuseAt(node, report);
    const corner = operate("+", [from, spot?.[axis] ?? 0], refuse);
    if (!looks.first || (!looks.hitbox && !traits.heading)) return corner;
    const [first, shown] = [looks.first, spot?.look ?? looks.first].map((look) =>
      measure(look, draft, SIDES[axis], false),
    );
    if (first === undefined || shown === undefined) return corner;
    const offset = looks.hitbox?.offset?.[axis];
    const inset =
      offset === undefined
        ? shift(
            "-",
            shown / 2,
            looks.hitbox
              ? size(draft, SIDES[axis])
              : (measure(spot?.look ?? looks.first, draft, SIDES[axis], true) ?? shown),
            node,
          )
        : operate("+", [value(offset, draft), (shown - first) / 2], refuse);
    return operate("+", [corner, inset], refuse);
  }

  /** Of an object or, from its first cell, of a whole grid. */
  function extent(draft: Draft, axis: Axis, isLive: boolean): Expression {
    const own = isLive && showsNumbers(draft.looks) ? referenceTo(draft, SIDES[axis]) : size(draft, SIDES[axis]);
    const cells = draft.cell && value(draft.looks.first?.grid?.fields[axis === "x" ? "columns" : "rows"]);
    return typeof cells === "number" && cells > 1 ? advance(own, cells - 1, pitch(draft, axis), draft.node) : own;
  }

  /** Between the side of a box and its middle. */
  function shift(op: "+" | "-", from: Expression, length: Expression, at: TreeNode): Expression {
    const refuse = refuseAt(at, report);
    return operate(op, [from, operate("/", [length, 2], refuse)], refuse);
  }

  /** From one cell's start to the next. */
  function pitch(first: Draft, axis: Axis): Expression {
    const padding = first.looks.first?.grid?.fields[axis];
    const length = size(first, SIDES[axis]);
    if (!padding) return length;
    const space = paddings[axis].get(first) ?? shareRandom(value(padding, first));
    if (typeof space !== "number") paddings[axis].set(first, space);
    return operate("+", [length, space], refuseAt(padding, report));
  }

  function advance(start: Expression, steps: number, stride: Expression, at: TreeNode): Expression {
    const refuse = refuseAt(at, report);
    return stride === 0 ? start : operate("+", [start, operate("*", [steps, stride], refuse)], refuse);
  }

  return {
    size,
    position,
    middle: (draft, axis) => shift("+", position(draft, axis), size(draft, SIDES[axis]), draft.node),
  };
}

/** Whether a value that it shows can change how many lines it has. */
const mayGrowLines = (sprite: Look["sprite"]): boolean =>
  sprite.kind === "template" &&
  (sprite.wrap !== undefined ||
    sprite.lines.some(({ pieces }) => pieces.some((piece) => typeof piece !== "string" && piece.texts)));

const OTHER_SIDE = { width: "height", height: "width" } as const;

const SIDES = { x: "width", y: "height" } as const;

export const knownOr = (value: Expression, reference: Expression): Expression =>
  typeof value === "number" ? value : reference;

export const referenceTo = (draft: Draft, name: string): ObjectReference => ({ op: "object", owner: draft.name, name });
