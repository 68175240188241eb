import { createWorld, type Plugin } from "@tagcade/core";
import { loadWorld } from "@tagcade/loader";
import { anglesAt, CLIPS, FADE, JOINTS, rootAt, rotationAt, speedOf, TIMES } from "../scenes/troupe.js";
import type { StartPosing } from "./posing.js";

function jointsUnder(parent: number): string {
  const xmlOf = ({ name, position }: (typeof JOINTS)[number], joint: number): string =>
    `<joint name="${name}" position="${position.join(" ")}">${jointsUnder(joint)}</joint>`;
  return JOINTS.map((each, joint) => (each.parent === parent ? xmlOf(each, joint) : "")).join("");
}

function clipXml(name: string, clip: number): string {
  const keysOf = (joint: number): string =>
    TIMES.map((time) => `<key at="${time}">${anglesAt(clip, joint, time).join(" ")}</key>`).join("");
  return `<clip name="${name}">${JOINTS.map((each, joint) => `<track joint="${each.name}">${keysOf(joint)}</track>`).join("")}</clip>`;
}

const keyed = { between: "linear", times: TIMES } as const;

/** Stands in for a reader of glTF or BVH, which gives the same. */
const reader: Plugin = {
  name: "troupe",
  readers: [
    {
      gives: "puppet",
      endings: [".imported"],
      read: () => ({
        joints: JOINTS.map((joint) => ({ ...joint, rotation: [0, 0, 0, 1] })),
        clips: CLIPS.map((name, clip) => ({
          name,
          seconds: Math.max(...TIMES),
          tracks: [
            { ...keyed, joint: 1, property: "position", values: TIMES.flatMap((time) => rootAt(clip, time)) },
            ...JOINTS.map((_, joint) => ({
              ...keyed,
              joint: joint + 1,
              property: "rotation" as const,
              values: TIMES.flatMap((time) => rotationAt(clip, joint, time)),
            })),
          ],
        })),
      }),
    },
  ],
};

export const start: StartPosing = async (kind, count) => {
  const file = kind === "written" ? "one.puppet" : "one.imported";
  const names = Array.from({ length: count }, (_, puppet) => `p${puppet}`);
  const xml = `<world>${names.map((name) => `<joint name="${name}"><puppet>${file}</puppet></joint>`).join("")}</world>`;
  const puppet = `<puppet name="one">${jointsUnder(-1)}${CLIPS.map(clipXml).join("")}</puppet>`;
  const read = async (): Promise<Uint8Array> => new TextEncoder().encode(puppet);
  const { definition } = await loadWorld(xml, { plugins: [reader], read });
  const world = createWorld(definition);
  names.forEach((name, index) => {
    const message = { to: `${name}.one`, type: "play", end: "loop", speed: speedOf(index) } as const;
    world.send({ ...message, clip: "walk" });
    world.send({ ...message, clip: "run", frames: FADE });
  });
  const first = world.snapshot();
  const joints = definition.parts.flatMap(({ name }, part) => (name?.startsWith("j") ? [part] : []));
  let scene = world.drawInDepth();
  return {
    rewind: () => world.restore(first),
    step() {
      world.step();
      scene = world.drawInDepth();
    },
    places: () => joints.flatMap((part) => [...scene.frames.subarray(part * 12 + 9, part * 12 + 12)]),
  };
};
