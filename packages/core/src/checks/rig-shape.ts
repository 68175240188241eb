import type { Actor, Behaving, Joint, PictureDefinition, Rig } from "@tagcade/model";
import { MOST_TOLD } from "../rig/joint-messages.js";
import {
  base64,
  checkPart,
  color,
  demand,
  distinct,
  type Fields,
  indexInto,
  listOf,
  optional,
  record,
  type Shape,
  source,
  text,
  variants,
  whole,
  within,
} from "./shape.js";

/** Far past what a file can give, and still safe to square. */
export const MOST = 1e100;

const vector3 = listOf(within(-MOST, MOST), 3, 3);

/** As much as a message to a joint may hold. */
const told = listOf(within(-MOST_TOLD, MOST_TOLD), 3, 3);

export const picturesShape = listOf(
  record<PictureDefinition>({ width: whole(1), height: whole(1), pixels: base64 }, ({ width, height, pixels }) =>
    demand(pixels.length === 4 * Math.ceil((width * height * 4) / 3), "has more or fewer pixels than its size"),
  ),
);

function actorShape({ parts }: Rig, actor: Fields | undefined): Shape {
  const action = indexInto(actor?.actions, "its actions");
  const joint: Shape = (index) =>
    demand(Number.isInteger(index) && parts[Number(index)]?.kind === "joint", "is not the index of a joint");
  const frames = whole(0, Number.MAX_VALUE);
  const aimed = record({ joint, target: told, frames });
  const step = variants("type", {
    turn: record({ joint, by: told }),
    pose: record({ joint, angles: told, frames }),
    reach: aimed,
    learn: aimed,
    wait: record({ frames }),
    perform: record({ action }),
  });
  const actions = distinct(record({ name: text, steps: listOf(step) }));
  return record<Actor>({ actions, repeat: optional(action) }, checkPerformances);
}

/** Takes away each action that no remaining one performs. Only a circle can be left. */
function checkPerformances({ actions }: Actor): void {
  const performed = actions.map(({ steps }) => steps.flatMap((step) => (step.type === "perform" ? [step.action] : [])));
  const callers = actions.map(() => 0);
  for (const action of performed.flat()) callers[action]++;
  const free = [...actions.keys()].filter((action) => callers[action] === 0);
  for (const action of free) for (const next of performed[action]) if (--callers[next] === 0) free.push(next);
  demand(free.length === actions.length, "has an action that performs itself");
}

/** Each part hangs from the one before it, or from one above that. */
function checkTree({ parts }: Rig): void {
  const above = [-1];
  parts.forEach(({ parent }, index) => {
    while (above.length > 0 && above.at(-1) !== parent) above.pop();
    demand(above.length > (index === 0 ? 0 : 1), `has parts[${index}] out of its place in the tree`);
    above.push(index);
  });
}

export function rigShape(pictures: unknown): Shape {
  const texture = record({ picture: indexInto(pictures, "the pictures"), corner: vector3 });
  const gibs = listOf(
    record({ outputs: listOf(vector3), thickness: optional(within(0, MOST)), color, texture: optional(texture) }),
  );
  const limits = record<NonNullable<Joint["limits"]>>({ min: vector3, max: vector3 }, ({ min, max }) =>
    demand(
      min.every((least, axis) => least <= max[axis]),
      "has a min above its max",
    ),
  );
  return record<Rig>({ gibs }, (rig) => {
    const node = { parent: whole(-1), name: optional(text), number: optional(whole(1)), source };
    const placed = { ...node, position: vector3, orientation: vector3 };
    const part = variants("kind", {
      world: record(placed),
      puppet: record(placed),
      joint: record({ ...placed, limits: optional(limits), gib: optional(indexInto(rig.gibs, "the gibs")) }),
      behaviour: record<Behaving>({ ...node, type: text, plugin: optional(text) }, ({ type, value }) => {
        if (type === "actor") checkPart(actorShape(rig, value as Fields | undefined), value, "value");
      }),
    });
    checkPart(listOf(part, 1), rig.parts, "parts");
    checkTree(rig);
  });
}

export function checkWorld(world: Fields): void {
  const floor = record({ part: indexInto(world.parts, "the parts"), p1: vector3, p2: vector3, color: optional(color) });
  record({ name: optional(text), pictures: picturesShape, floors: listOf(floor) }, rigShape(world.pictures))(world);
}
