import type { ObjectDefinition } from "@tagcade/model";
import { direction } from "./command-shape.js";
import { drawShape, hitboxShape } from "./draw-shape.js";
import { onMapsShape } from "./map-shape.js";
import {
  boolean,
  demand,
  distinct,
  type Fields,
  indexInto,
  listOf,
  Misfit,
  oneOf,
  optional,
  record,
  type Shape,
  shared,
  source,
  text,
  whole,
  within,
} from "./shape.js";
import { spritesShape } from "./sprite-shape.js";

/** `value` is the shape of a starting value, and `live` that of one which only drawing reads. */
export function objectShape(game: Fields, value: Shape, live: Shape): Shape {
  const pair = record({ x: value, y: value });
  const name = optional(text);
  const fields = {
    name: text,
    class: name,
    groups: shared(listOf(text)),
    grid: name,
    block: name,
    sprites: shared(spritesShape(game, value, live)),
    hitbox: optional(shared(hitboxShape(value))),
    draw: optional(shared(drawShape(live))),
    animation: optional(shared(record({ interval: value, frames: listOf(whole(0), 1) }))),
    position: pair,
    placement: optional(record({ x: optional(value), y: optional(value) })),
    layout: optional(
      record({
        level: text,
        places: listOf((place) => (place === null ? undefined : pair(place)), 1),
        hidden: boolean,
      }),
    ),
    onMaps: optional(onMapsShape(game.maps)),
    isPlaceholder: optional(oneOf(true)),
    centred: optional(listOf(oneOf("x", "y"))),
    velocity: shared(pair),
    acceleration: optional(pair),
    heading: optional(value),
    drag: optional((drag) => (typeof drag === "number" ? share(drag) : value(drag))),
    facing: optional(direction),
    index: optional(whole(0)),
    hidden: boolean,
    fixed: optional(boolean),
    collisions: shared(record({ enabled: boolean, type: oneOf("box", "pixel") })),
    variables: shared(distinct(record({ name: text, value }))),
    role: indexInto(game.roles, "the roles"),
    source: shared(source),
  };
  const share = within(0, 1);
  const ofRole: ObjectDefinition["variables"][] = [];
  return record<ObjectDefinition>(fields, (own) => {
    const { sprites, animation, block, grid, groups, variables, role, onMaps, layout, isPlaceholder } = own;
    demand(
      !onMaps?.some((on) => on?.look !== undefined && sprites[on.look]?.kind !== "tile"),
      "has a look on a map that is no tile of it",
    );
    demand(!onMaps || onMaps.length === (layout?.places.length ?? 1), "is on more or fewer maps than it has places");
    demand(
      !isPlaceholder || (game.maps !== undefined && !layout),
      "is a placeholder with a layout, or in a game with no maps",
    );
    demand(!animation?.frames.some((frame) => frame >= sprites.length), "has a frame that is no sprite of it");
    demand(sprites.length === 1 || sprites.every(({ kind }) => kind !== "puppet"), "has a puppet among other sprites");
    demand(block === undefined || block === grid || groups.includes(block), "is not under its own block");
    ofRole[role] ??= variables;
    const first = ofRole[role];
    const isAlike =
      first === variables ||
      (first.length === variables.length && first.every((each, at) => each.name === variables[at].name));
    demand(isAlike, "has other variables than the objects that share its role");
  });
}

/** Every name stands for one unbroken run of objects. Gives the names. */
export function checkNames(objects: readonly ObjectDefinition[]): ReadonlyMap<string, number> {
  const OWN = -2;
  /** For a group or a grid, the last object under it. */
  const ends = new Map<string, number>();
  objects.forEach(({ name, groups, grid }, index) => {
    const extend = (selector: string): void => {
      const end = ends.get(selector) ?? index - 1;
      if (end === OWN || end === index) throw new Misfit(`have the name "${selector}" twice`);
      if (end !== index - 1) throw new Misfit(`under "${selector}" are not next to each other`);
      ends.set(selector, index);
    };
    for (const group of groups) extend(group);
    if (grid !== undefined) extend(grid);
    if (ends.has(name)) throw new Misfit(`have the name "${name}" twice`);
    ends.set(name, OWN);
  });
  return ends;
}
