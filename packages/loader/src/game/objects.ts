import type { Direction, Expression, ObjectDefinition, Variable, Vector } from "@tagcade/model";
import { namesSelf } from "../expressions/written.js";
import type { Draft } from "../groups/draft.js";
import { defined } from "./defined.js";
import type { ExpandedGame } from "./expanded-game.js";
import { checkSpread } from "./extents.js";
import type { Roles } from "./roles.js";
import { defineSprites } from "./sprites.js";

type Unfinished = { -readonly [Key in keyof ObjectDefinition]: ObjectDefinition[Key] };

/** Whatever an object has in common with the one before it is shared, not made again. */
export function defineObjects(drafts: readonly Draft[], roles: Roles, game: ExpandedGame): ObjectDefinition[] {
  const { starting } = game;
  const showsNumbers = drafts.some(({ looks }) => looks.list.some(({ sprite }) => sprite.kind === "number"));
  let before: Draft | undefined;
  let made: ObjectDefinition | undefined;
  let ownVariables = false;

  function variablesOf(draft: Draft): Variable[] {
    const nodes = [...draft.traits.variables];
    ownVariables = nodes.some(([, node]) => namesSelf(node));
    return nodes.map(([name, node]) => ({ name, value: starting.value(node, draft) }));
  }

  return drafts.map((draft) => {
    const { name, body, traits, looks, cell } = draft;
    const sibling = before?.traits === traits ? made : undefined;
    const sameSprites = cell ? cell.first !== undefined : before?.looks === looks && !looks.own;
    const object: Unfinished = {
      name,
      groups: traits.groups,
      sprites: (sameSprites && made?.sprites) || defineSprites(draft, game),
      position: { x: starting.position(draft, "x"), y: starting.position(draft, "y") },
      velocity: vector(starting.value(body.vx, draft), starting.value(body.vy, draft), sibling?.velocity),
      hidden: traits.hidden?.value === true,
      collisions: sibling?.collisions ?? {
        enabled: traits.enabled?.value === true,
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
    if (traits.class !== undefined) object.class = traits.class;
    if (cell) object.grid = cell.grid;
    if (traits.block !== undefined && (cell || traits.groups.length > 0)) object.block = traits.block.name;
    if (looks.animation)
      object.animation = { interval: starting.value(looks.animation.interval, draft), frames: looks.animation.frames };
    if (traits.acceleration) {
      const { x, y } = traits.acceleration;
      object.acceleration = vector(starting.value(x, draft), starting.value(y, draft), sibling?.acceleration);
    }
    if (traits.heading) object.heading = starting.value(traits.heading, draft);
    if (traits.drag) object.drag = starting.value(traits.drag, draft);
    if (traits.facing) object.facing = traits.facing.value as Direction;
    if (traits.fixed?.value) object.fixed = true;
    if (showsNumbers) {
      const [x, y] = [starting.placement(draft, "x"), starting.placement(draft, "y")];
      if (x !== undefined || y !== undefined) object.placement = defined({ x, y });
    }
    before = draft;
    made = object;
    return object;
  });
}

function vector(x: Expression, y: Expression, earlier: Vector | undefined): Vector {
  return earlier?.x === x && earlier.y === y ? earlier : { x, y };
}
