// Gives each thing that is seen a node of its own, with no name.

import type { Document, Mesh, Node, Scene } from "@gltf-transform/core";
import type { Skin, Vector3, WorldDefinition } from "@tagcade/model";
import { accessorOf } from "./accessor.js";
import { flipped, flippedMatrices } from "./axes.js";
import { createMeshes } from "./meshes.js";
import { bonesOf, boxOf, cardOf } from "./shapes.js";
import { pngOf, unpackImage, unpackMesh } from "./unpack.js";

/** A node, and what it is to be a child of. */
export type Child = readonly [parent: Node | Scene, node: Node];

/** Makes what it is asked for only once. */
function once<Made>(make: (index: number) => Made): (index: number) => Made {
  const made = new Map<number, Made>();
  return (index) => {
    if (!made.has(index)) made.set(index, make(index));
    return made.get(index) as Made;
  };
}

/**
 * Read back, a joint's tip is its first child. So the node of a written gib's bones stands at its tip, and is added now.
 * The rest are given back, to be added after the joints.
 */
export function addLooks(document: Document, scene: Scene, world: WorldDefinition, nodes: readonly Node[]): Child[] {
  const { parts, gibs, floors, pictures, models } = world;
  const { meshes = [], ofGibs = [], ofParts = [], ofFloors = [] } = models ?? {};
  const images = models?.images.map(unpackImage) ?? [];
  const meshOf = createMeshes(document);
  const surfacesOf = once((mesh) => unpackMesh(meshes[mesh], images));
  const whole = once((mesh) => meshOf(surfacesOf(mesh)));
  // One node's surfaces must all be bent by its skin, or none.
  const [bent, rigid] = [true, false].map((isSkinned) =>
    once((mesh) =>
      meshOf(
        surfacesOf(mesh).filter(({ joints, weights }) => Boolean(joints && weights) === isSkinned),
        isSkinned,
      ),
    ),
  );
  const bones = once((gib) => meshOf([bonesOf(gibs[gib])]));
  const card = once((picture) => meshOf([cardOf(pictures[picture], pngOf(pictures[picture]))]));

  const later: Child[] = [];
  const nodeOf = (mesh: Mesh, at: Vector3): Node => document.createNode().setMesh(mesh).setTranslation(flipped(at));
  function add(part: number, mesh: Mesh | undefined, at: Vector3 = [0, 0, 0]): void {
    if (mesh) later.push([nodes[part], nodeOf(mesh, at)]);
  }
  function addBent(mesh: Mesh | undefined, { joints, inverses }: Skin): void {
    if (!mesh) return;
    const skin = document.createSkin().setInverseBindMatrices(accessorOf(document, "MAT4", flippedMatrices(inverses)));
    const named = new Set<number>();
    for (const joint of joints) {
      // A skin may name a node only once, so a child that stands in the same place is the second.
      const node = named.has(joint) ? document.createNode() : nodes[joint];
      if (named.has(joint)) later.push([nodes[joint], node]);
      named.add(joint);
      skin.addJoint(node);
    }
    later.push([scene, document.createNode().setMesh(mesh).setSkin(skin)]);
  }

  for (const { part, mesh, skin } of ofParts) {
    add(part, skin ? rigid(mesh) : whole(mesh));
    if (skin) addBent(bent(mesh), skin);
  }
  const puppets: number[] = [];
  for (const [index, { kind, parent }] of parts.entries()) puppets.push(kind === "puppet" ? index : puppets[parent]);
  const dressed = new Set(ofParts.map(({ part }) => puppets[part]));
  const worn = new Map(ofGibs.map((each) => [each.gib, each]));
  for (const [index, part] of parts.entries()) {
    if (part.kind !== "joint" || part.gib === undefined || dressed.has(puppets[index])) continue;
    const [{ texture, outputs }, own] = [gibs[part.gib], worn.get(part.gib)];
    const mesh = own ? whole(own.mesh) : texture ? card(texture.picture) : bones(part.gib);
    const corner = (own ?? texture)?.corner;
    if (mesh && !corner && !part.rotation) nodes[index].addChild(nodeOf(mesh, outputs[0]));
    else add(index, mesh, corner ?? outputs[0]);
  }
  const covers = new Map(ofFloors.map(({ floor, image }) => [floor, images[image]]));
  for (const [index, floor] of floors.entries()) add(floor.part, meshOf([boxOf(floor, covers.get(index))]));
  return later;
}
