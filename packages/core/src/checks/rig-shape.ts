import type { Actor, Joint, Part, PictureDefinition, Rig, Step } from "@tagcade/model";
import { clipNamed } from "../pose/skeleton.js";
import { MOST_TOLD } from "../rig/joint-messages.js";
import { checkOwners, checkRising, clipEnd, clipsShape, isJointOf, quaternion } from "./clip-shape.js";
import { modelsShape } from "./models-shape.js";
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

function actorShape(rig: Rig, actor: Fields | undefined): Shape {
  const { parts } = rig;
  const action = indexInto(actor?.actions, "its actions");
  const joint: Shape = (index) =>
    demand(Number.isInteger(index) && parts[Number(index)]?.kind === "joint", "is not the index of a joint");
  const frames = whole(0, Number.MAX_VALUE);
  const aimed = record({ joint, target: told, frames });
  const ofClip = { puppet: indexInto(parts, "the parts"), clip: text };
  const clipOf = ({ puppet, clip }: Extract<Step, { clip: string }>): number => {
    const found = clipNamed(rig, puppet, clip);
    demand(found !== undefined, "names a clip that its puppet does not have");
    return found;
  };
  const keys = listOf(record({ at: within(0, MOST_TOLD), target: told }), 1);
  const step = variants("type", {
    turn: record({ joint, by: told }),
    pose: record({ joint, angles: told, frames }),
    reach: aimed,
    learn: aimed,
    play: record({ ...ofClip, fade: frames, speed: within(0, Number.MAX_VALUE), end: optional(clipEnd) }, clipOf),
    stop: record({ ...ofClip, fade: frames }, clipOf),
    "learn-path": record<Extract<Step, { type: "learn-path" }>>({ ...ofClip, joint, keys }, (learn) => {
      demand(rig.clips?.[clipOf(learn)].isLearnt === true, "names a clip that is not one to learn");
      demand(isJointOf(rig, learn.puppet, learn.joint), "has a joint that is not in its puppet");
      checkRising(learn.keys.map(({ at }) => at));
    }),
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
  return record<Rig>({ gibs, clips: optional(clipsShape) }, (rig) => {
    const node = { parent: whole(-1), name: optional(text), number: optional(whole(1)), source };
    const placed = { ...node, position: vector3, orientation: vector3, size: optional(vector3) };
    const gib = optional(indexInto(rig.gibs, "the gibs"));
    const part = variants("kind", {
      world: record(placed),
      puppet: record({ ...placed, clips: optional(listOf(indexInto(rig.clips, "the clips"))) }),
      joint: record<Joint>({ ...placed, limits: optional(limits), rotation: optional(quaternion), gib }, (joint) =>
        demand(!joint.limits || !joint.rotation, "has both limits and a rotation"),
      ),
      behaviour: record({ ...node, type: text, plugin: optional(text) }),
    });
    checkPart(listOf(part, 1), rig.parts, "parts");
    checkTree(rig);
    checkOwners(rig);
    // An actor's steps name other parts, which must be sound first.
    const acting = record<Part>({}, (each) => {
      if (each.kind === "behaviour" && each.type === "actor")
        checkPart(actorShape(rig, each.value as Fields | undefined), each.value, "value");
    });
    checkPart(listOf(acting), rig.parts, "parts");
  });
}

export function checkWorld(world: Fields): void {
  const floor = record({ part: indexInto(world.parts, "the parts"), p1: vector3, p2: vector3, color: optional(color) });
  record({ name: optional(text), pictures: picturesShape, floors: listOf(floor) }, rigShape(world.pictures))(world);
  checkPart(optional(modelsShape(world)), world.models, "models");
}
