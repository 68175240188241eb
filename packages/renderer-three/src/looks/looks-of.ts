import type { DepthScene } from "@tagcade/model";
import { Vector3 } from "three";
import type { Assets, Shape } from "../assets/assets.js";
import { bonesOf, radiiOf } from "./bones.js";
import { capsulesOf } from "./capsules.js";
import { type Copy, copiesOf } from "./copies.js";
import type { Look } from "./look.js";
import { canBend, skinOf } from "./skins.js";

/** Flat gibs in one plane would flicker, so each is this many units before the one ahead of it in the file, for so many. */
const [LAYER, LAYERS] = [0.02, 16];

/** Chooses how each joint is drawn: by its puppet's meshes, or else by its gib's mesh, its texture or its bones. */
export function looksOf({ world, frames }: DepthScene, assets: Assets): Look[] {
  const { parts, gibs, models } = world;
  const puppets: number[] = [];
  for (const { kind, parent } of parts) puppets.push(kind === "puppet" ? puppets.length : (puppets[parent] ?? -1));

  const copies = new Map<Shape, Copy[]>();
  function carry(shapes: readonly Shape[], part: number, corner = new Vector3()): void {
    for (const shape of shapes) {
      if (!copies.has(shape)) copies.set(shape, []);
      copies.get(shape)?.push({ part, corner });
    }
  }

  const skins: Look[] = [];
  const withMeshes = new Set<number>();
  for (const { part, mesh, skin } of models?.ofParts ?? []) {
    for (const shape of assets.meshes[mesh] ?? []) {
      withMeshes.add(puppets[part]);
      if (skin && canBend(shape, skin)) skins.push(skinOf(shape, skin, frames, assets));
      else carry([shape], part);
    }
  }

  const meshOfGib = new Map(
    models?.ofGibs.filter(({ mesh }) => assets.meshes[mesh]?.length).map((each) => [each.gib, each]),
  );
  const bare: number[] = [];
  let flats = 0;
  parts.forEach((joint, part) => {
    if (joint.kind !== "joint" || joint.gib === undefined || withMeshes.has(puppets[part])) return;
    const [model, { texture }] = [meshOfGib.get(joint.gib), gibs[joint.gib]];
    if (model) carry(assets.meshes[model.mesh], part, new Vector3(...model.corner));
    else if (texture && assets.pictures[texture.picture]?.length) {
      const [x, y, z] = texture.corner;
      carry(assets.pictures[texture.picture], part, new Vector3(x, y, z - LAYER * (flats++ % LAYERS)));
    } else bare.push(part);
  });

  const bones = bonesOf(world, bare);
  const radii = radiiOf(bones, frames, (part) => puppets[part]);
  const carried = [...copies].flatMap(([shape, all]) => copiesOf(shape, all, frames, assets));
  const looks = [...skins, ...carried, ...capsulesOf(bones, radii, frames, assets)];
  const flat = new Set(assets.pictures.flat().map(({ geometry }) => geometry));
  for (const { mesh } of looks) {
    // Bounds are of one pose, and would have to be measured again in every frame.
    Object.assign(mesh, { castShadow: true, receiveShadow: !flat.has(mesh.geometry), frustumCulled: false });
  }
  return looks;
}
