// Labels the origins that the loader gives, and puts the definition's value beside each.

import type { Expression, ObjectDefinition, Origin } from "@tagcade/loader";

/** One starting value of an object. */
export interface StartingValue {
  readonly label: string;
  /** The loader's value, if it has one to show. */
  readonly value: Expression | string | boolean | undefined;
  /** The first gave it. Any others add to it. */
  readonly terms: readonly Origin[];
}

export function startingValues(object: ObjectDefinition, origins: readonly Origin[]): StartingValue[] {
  const values: (StartingValue & { terms: Origin[] })[] = [];
  for (const origin of origins) {
    const last = values.at(-1);
    // A step adds to the place before it. Where none was given, it is all that there is.
    if (origin.times !== undefined && String(last?.terms[0]?.path) === String(origin.path)) last?.terms.push(origin);
    else {
      const [label, value] = describe(object, origin.path);
      values.push({ label, value, terms: [origin] });
    }
  }
  return values;
}

type Described = [label: string, value: StartingValue["value"]];

function describe(object: ObjectDefinition, [part = "", name = "", ...field]: Origin["path"]): Described {
  const axis = name === "x" ? "x" : "y";
  switch (part) {
    case "position":
      return [axis, object.position[axis]];
    case "velocity":
      return [`v${axis}`, object.velocity[axis]];
    case "acceleration":
      return [`acceleration ${axis}`, object.acceleration?.[axis]];
    case "variables":
      return [name, object.variables.find((each) => each.name === name)?.value];
    case "sprites":
      return describeSprite(object, name, field.join(" "));
    case "hitbox":
      return [part, undefined];
    case "draw":
      return [`draw ${name}`, name === "tint" ? object.draw?.tint : undefined];
    case "animation":
      return [part, object.animation?.interval];
    case "collisions":
      if (name === "enabled") return ["collides", object.collisions.enabled];
      return name === "type" ? ["collides as", object.collisions.type] : [name, true];
    case "rules":
    case "timers":
    case "whens":
    case "sequences":
    case "inputs":
      return [part.slice(0, -1), undefined];
    case "actions":
    case "actors":
      return [part.slice(0, -1), name || undefined];
    default:
      return [part, Object(object)[part] ?? false];
  }
}

function describeSprite({ sprites }: ObjectDefinition, name: string, field: string): Described {
  const sprite: Record<string, unknown> = Object(sprites.find((each) => (each.name ?? "") === name));
  // The definition has only the product of the two.
  if (field === "scale" && sprite.cells) return [`${name} scale, times its sheet's`.trim(), undefined];
  const list = field === "frame" ? undefined : sprite[`${field}s`];
  return Array.isArray(list)
    ? [`${name} ${field}s`.trim(), `${list.length} in all`]
    : [`${name} ${field}`.trim(), sprite[field] as StartingValue["value"]];
}
