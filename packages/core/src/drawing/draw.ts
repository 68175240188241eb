import { type Scene, type SceneItem, spriteSize } from "@tagcade/model";
import { flagsOf, isActive, positionOf, sizeOf } from "../objects/body.js";
import { angleOf } from "../objects/heading.js";
import { lookOf, spriteOf, textOf } from "../objects/look.js";
import { projectionOf } from "../objects/puppet.js";
import type { Simulation } from "../simulation.js";
import { FIXED, PUPPET } from "../state/fields.js";
import { cameraOn } from "./camera.js";
import { drawRig } from "./draw-rig.js";
import { pictureOfBitmap, pictureOfImage } from "./pictures.js";
import { strokesOf } from "./strokes.js";

/** The active objects that are in view, in file order. */
export function draw(sim: Simulation): Scene {
  const { width, height, background } = sim.definition.window;
  const items: SceneItem[] = [];
  const [left, top] = [cameraOn(sim, 0), cameraOn(sim, 1)];
  const { awake, awakeCount } = sim.wakefulness;
  for (let index = 0; index < awakeCount; index++) sim.view.touch(awake[index]);
  sim.view.forEachIn([left, top, left + width, top + height], (object) => {
    if (!isActive(sim, object)) return;
    const flags = flagsOf(sim, object);
    const x = positionOf(sim, object, 0) - (flags & FIXED ? 0 : left);
    const y = positionOf(sim, object, 1) - (flags & FIXED ? 0 : top);
    const inView = x < width && y < height && x + sizeOf(sim, object, 0) > 0 && y + sizeOf(sim, object, 1) > 0;
    if (inView || flags & PUPPET) drawObject(sim, object, x, y, items);
  });
  return { width, height, background, items };
}

function drawObject(sim: Simulation, object: number, left: number, top: number, items: SceneItem[]): void {
  const { name } = sim.definition.objects[object];
  const look = lookOf(sim, object);
  const sprite = spriteOf(sim, object);
  const angle = angleOf(sim, object);
  if (sprite.kind === "lines") {
    for (const { from, to, thickness, color } of strokesOf(look, angle)) {
      const [x, y] = [left + thickness / 2, top + thickness / 2];
      items.push({ kind: "line", name, x1: x + from.x, y1: y + from.y, x2: x + to.x, y2: y + to.y, thickness, color });
    }
    return;
  }
  if (sprite.kind === "puppet") {
    const projection = projectionOf(sim, object, left, top);
    const pose = sim.puppets.get(object)?.pose;
    if (pose)
      drawRig(
        pose,
        { projection, pictures: sim.definition.pictures, thickness: sprite.scale, nameOf: () => name },
        items,
      );
    return;
  }
  const { width, height } = spriteSize(sprite, sim.definition.pictures);
  // A sprite that turns stands in the middle of its square.
  const x = left + (sizeOf(sim, object, 0) - width) / 2;
  const y = top + (sizeOf(sim, object, 1) - height) / 2;
  let item: Exclude<SceneItem, { kind: "line" }>;
  if (sprite.kind === "rectangle" || sprite.kind === "circle") {
    item = { kind: sprite.kind, name, x, y, width, height, color: sprite.color };
  } else if (sprite.kind === "text" || sprite.kind === "number") {
    item = { kind: "text", name, x, y, width, height, text: textOf(sprite) ?? "", color: sprite.color };
  } else {
    look.picture ??=
      sprite.kind === "bitmap"
        ? pictureOfBitmap(sprite)
        : pictureOfImage(sim.definition.pictures[sprite.picture], sprite.flip);
    item = { kind: "picture", name, x, y, width, height, picture: look.picture };
  }
  items.push(angle === 0 ? item : { ...item, angle });
}
