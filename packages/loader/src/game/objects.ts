import type { Direction, Expression, Layout, ObjectDefinition, Variable, Vector } from "@tagcade/model";
import { namesSelf } from "../expressions/written.js";
import type { Draft } from "../groups/draft.js";
import type { Expansion } from "../groups/expand.js";
import { isMiddle } from "../groups/halves.js";
import { showsNumbers } from "../groups/looks.js";
import { defined } from "./defined.js";
import type { DrawnValues } from "./drawn-values.js";
import type { ExpandedGame } from "./expanded-game.js";
import { checkSpread } from "./extents.js";
import type { Roles } from "./roles.js";
import { definePresentation, type Presentation } from "./sprites.js";
import { createTakingPart } from "./taking-part.js";

type Unfinished = { -readonly [Key in keyof ObjectDefinition]: ObjectDefinition[Key] };

/** Whatever an object has in common with the one before it is shared, not made again. */
export function defineObjects(
  expansion: Expansion,
  roles: Roles,
  drawn: DrawnValues,
  game: ExpandedGame,
): ObjectDefinition[] {
  const { starting } = game;
  const { drafts } = expansion;
  const hasNumbers = drafts.some(({ looks }, index) => looks !== drafts[index - 1]?.looks && showsNumbers(looks));
  const takesPart = game.scope.isShort ? createTakingPart(expansion) : undefined;
  let before: Draft | undefined;
  let made: ObjectDefinition | undefined;
  let ownVariables = false;

  function variablesOf(draft: Draft): Variable[] {
    const nodes = [...draft.traits.variables];
    ownVariables = nodes.some(([, node]) => namesSelf(node));
    return nodes.map(([name, node]) => ({ name, value: starting.value(node, draft) }));
  }

  return drafts.map((draft, index) => {
    const { name, body, traits, looks, cell } = draft;
    const sibling = before?.traits === traits ? made : undefined;
    const sameSprites = cell ? cell.first !== undefined : before?.looks === looks && !looks.own;
    const { sprites, hitbox, draw }: Presentation = (sameSprites && made) || definePresentation(draft, drawn, game);
    const enabled = traits.enabled ? traits.enabled.value === true : (takesPart?.(index) ?? false);
    const object: Unfinished = {
      name,
      groups: traits.groups,
      sprites,
      position: { x: starting.position(draft, "x"), y: starting.position(draft, "y") },
      velocity: vector(starting.half(body.vx, draft), starting.half(body.vy, draft), sibling?.velocity),
      hidden: traits.hidden?.value === true || draft.isSpare === true,
      collisions:
        sibling?.collisions.enabled === enabled
          ? sibling.collisions
          : {
              enabled,
              type: traits.type?.value === "pixel" ? "pixel" : "box",
            },
      variables: (!ownVariables && sibling?.variables) || variablesOf(draft),
      role: roles.of(draft),
      source: draft.node.source,
    };
    if (cell || draft.gap) {
      checkSpread(draft, "x", object.position.x, game);
      checkSpread(draft, "y", object.position.y, game);
    }
    if (hitbox) object.hitbox = hitbox;
    if (draw) object.draw = draw;
    if (draft.onMaps?.some(Boolean)) object.onMaps = draft.onMaps;
    if (draft.isPlaceholder) object.isPlaceholder = true;
    if (draft.layout) object.layout = layoutOf(draft, draft.layout, game);
    if (traits.class !== undefined) object.class = traits.class;
    if (cell) object.grid = cell.grid;
    if (traits.block !== undefined && (cell || traits.groups.length > 0)) object.block = traits.block.name;
    if (looks.animation)
      object.animation = { interval: starting.value(looks.animation.interval, draft), frames: looks.animation.frames };
    if (traits.acceleration) {
      const { x, y } = traits.acceleration;
      object.acceleration = vector(starting.half(x, draft), starting.half(y, draft), sibling?.acceleration);
    }
    if (traits.heading) object.heading = starting.value(traits.heading, draft);
    if (traits.drag) object.drag = starting.value(traits.drag, draft);
    if (traits.facing) object.facing = traits.facing.value as Direction;
    if (traits.fixed?.value) object.fixed = true;
    if ((isMiddle(body.x) || isMiddle(body.y)) && !hitbox && changesText(draft))
      object.centred = (["x", "y"] as const).filter((axis) => isMiddle(body[axis]));
    if (hasNumbers) {
      const [x, y] = [starting.placement(draft, "x"), starting.placement(draft, "y")];
      if (x !== undefined || y !== undefined) object.placement = defined({ x, y });
    }
    before = draft;
    made = object;
    return object;
  });
}

function layoutOf(
  draft: Draft,
  { level, standings }: NonNullable<Draft["layout"]>,
  { starting }: ExpandedGame,
): Layout {
  const places = standings.map((standing) => {
    const { cell } = draft;
    const placed = standing && {
      ...draft,
      ...standing,
      cell: cell && { ...cell, first: cell.first && { ...cell.first, ...standing } },
    };
    return placed ? { x: starting.position(placed, "x"), y: starting.position(placed, "y") } : null;
  });
  return { level, places, hidden: draft.traits.hidden?.value === true };
}

/** Gives each its `index`. Only once every value is defined is it known whether the game reads that. */
export function numberObjects(objects: readonly ObjectDefinition[], drafts: readonly Draft[]): ObjectDefinition[] {
  return objects.map((object, at) => (drafts[at]?.index ? { ...object, index: drafts[at].index } : object));
}

function changesText({ looks }: Draft): boolean {
  const isText = looks.list.some(({ sprite }) => sprite.kind === "text" || sprite.kind === "template");
  return showsNumbers(looks) || (isText && looks.list.length > 1);
}

function vector(x: Expression, y: Expression, earlier: Vector | undefined): Vector {
  return earlier?.x === x && earlier.y === y ? earlier : { x, y };
}
