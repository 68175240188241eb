import type { DepthScene, Vector3 } from "@tagcade/model";
import { follow, type Placing } from "./placing.js";

/** One value of a part, through all the frames. */
export interface Keys {
  readonly first: readonly number[];
  /** That of every frame. Absent if it never changes. */
  all?: Float32Array<ArrayBuffer>;
}

/** How a world, a puppet or a joint moves in its parent's frame, on Tagcade's axes. */
export interface Motion {
  readonly part: number;
  readonly size: Vector3;
  readonly position: Keys;
  readonly rotation: Keys;
}

/** Keeps no scene, and nothing of a value until it changes. */
export function recordMotion(first: DepthScene, frames: number, sceneAt: (frame: number) => DepthScene): Motion[] {
  const placings = first.world.parts.flatMap((part, index): Placing[] => {
    if (part.kind === "behaviour") return [];
    const rotation = (part.kind === "joint" && part.rotation) || [0, 0, 0, 1];
    const { parent, size = [1, 1, 1], position } = part;
    return [{ part: index, parent, size, position: [...position], rotation: [...rotation] }];
  });

  function checked(value: readonly number[], part: number): readonly number[] {
    if (value.every((number) => Number.isFinite(Math.fround(number)))) return value;
    throw new RangeError(`"${first.paths[part]}" is too far away, or too large, for the numbers of glTF`);
  }

  const motions = placings.map((placing): Motion => {
    follow(placing, first.frames);
    const { part, size, position, rotation } = placing;
    const keysOf = (value: readonly number[]): Keys => ({ first: [...checked(value, part)] });
    return { part, size, position: keysOf(position), rotation: keysOf(rotation) };
  });

  function keep(keys: Keys, value: readonly number[], hasChanged: boolean, frame: number, part: number): void {
    const { length } = value;
    if (hasChanged) {
      checked(value, part);
      keys.all ??= new Float32Array((frames + 1) * length).map((_, at) => keys.first[at % length]);
    }
    keys.all?.set(value, frame * length);
  }

  for (let frame = 1; frame <= frames; frame++) {
    const scene = sceneAt(frame);
    placings.forEach((placing, at) => {
      const { hasMoved, hasTurned } = follow(placing, scene.frames);
      keep(motions[at].position, placing.position, hasMoved, frame, placing.part);
      keep(motions[at].rotation, placing.rotation, hasTurned, frame, placing.part);
    });
  }
  return motions;
}
