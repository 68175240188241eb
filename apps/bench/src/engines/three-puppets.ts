import {
  AnimationClip,
  AnimationMixer,
  Bone,
  type KeyframeTrack,
  MathUtils,
  NumberKeyframeTrack,
  QuaternionKeyframeTrack,
  Scene,
  VectorKeyframeTrack,
} from "three";
import { anglesAt, CLIPS, FADE, JOINTS, type Kind, rootAt, rotationAt, speedOf, TIMES } from "../scenes/troupe.js";
import type { StartPosing } from "./posing.js";

function tracksOf(kind: Kind, clip: number): KeyframeTrack[] {
  const keys = (at: (time: number) => readonly number[]): [number[], number[]] => [TIMES, TIMES.flatMap(at)];
  if (kind === "written") {
    return JOINTS.flatMap(({ name }, joint) =>
      [..."xyz"].map((letter, axis) => {
        const radiansAt = (time: number): number[] => [MathUtils.degToRad(anglesAt(clip, joint, time)[axis] ?? 0)];
        return new NumberKeyframeTrack(`${name}.rotation[${letter}]`, ...keys(radiansAt));
      }),
    );
  }
  return [
    new VectorKeyframeTrack("j0.position", ...keys((time) => rootAt(clip, time))),
    ...JOINTS.map(
      ({ name }, joint) =>
        new QuaternionKeyframeTrack(`${name}.quaternion`, ...keys((time) => rotationAt(clip, joint, time))),
    ),
  ];
}

export const start: StartPosing = (kind, count) => {
  const clips = CLIPS.map((name, clip) => new AnimationClip(name, -1, tracksOf(kind, clip)));
  const scene = new Scene();
  const puppets = Array.from({ length: count }, (_, puppet) => {
    const bones: Bone[] = [];
    for (const { name, parent, position } of JOINTS) {
      const bone = new Bone();
      bone.name = name;
      bone.rotation.order = "ZYX";
      bone.position.fromArray(position);
      (bones[parent] ?? scene).add(bone);
      bones.push(bone);
    }
    const mixer = new AnimationMixer(bones[0] ?? scene);
    mixer.timeScale = speedOf(puppet);
    return { bones, mixer, actions: clips.map((clip) => mixer.clipAction(clip).play()) };
  });
  let frame = 0;
  return {
    rewind() {
      frame = 0;
      for (const { actions } of puppets) for (const action of actions) action.reset();
    },
    step() {
      const weight = ++frame / FADE;
      for (const { mixer, actions } of puppets) {
        actions[0]?.setEffectiveWeight(1 - weight);
        actions[1]?.setEffectiveWeight(weight);
        mixer.update(1 / 60);
      }
      scene.updateMatrixWorld();
    },
    places: () =>
      puppets.flatMap(({ bones }) => bones.flatMap(({ matrixWorld }) => matrixWorld.elements.slice(12, 15))),
  };
};
