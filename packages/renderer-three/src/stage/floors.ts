import type { DepthScene, Floor } from "@tagcade/model";
import { BackSide, Box3, BoxGeometry, FrontSide, Mesh, MeshLambertMaterial, SRGBColorSpace, Vector3 } from "three";
import type { Assets } from "../assets/assets.js";
import { squares } from "../assets/patterns.js";
import { frameOf } from "../looks/frames.js";
import { isAround, isInside, wallsBehind } from "./walls.js";

const PLAIN = "#3a4560";

/** The floors of a world. Worlds never move, so they are placed once. */
export interface Floors {
  readonly meshes: readonly Mesh[];
  readonly bounds: Box3;
  /** A floor that is around the eye or the puppets shows only its far walls, so that it never hides them. */
  seeFrom(eye: Vector3): void;
}

function boxOf({ p1, p2 }: Floor): Box3 {
  const box = new Box3().setFromPoints([new Vector3(...p1), new Vector3(...p2)]);
  if (p1[2] === 0 && p2[2] === 0) box.expandByVector(new Vector3(0, 0, (box.max.x - box.min.x) / 2));
  return box;
}

/** A box with a tile every `tile` units, upright on its walls. */
function tiledBox(box: Box3, tile: number): BoxGeometry {
  const geometry = new BoxGeometry(...box.getSize(new Vector3()).toArray());
  geometry.translate(...box.getCenter(new Vector3()).toArray());
  const { position, normal, uv } = geometry.attributes;
  const point = new Vector3();
  for (let vertex = 0; vertex < position.count; vertex++) {
    const { x, y, z } = point.fromBufferAttribute(position, vertex).sub(box.min).divideScalar(tile);
    uv.setXY(vertex, normal.getX(vertex) === 0 ? x : z, normal.getY(vertex) === 0 ? y : -z);
  }
  return geometry;
}

/**
 * `puppets` is their bounds, and `usualTile` suits their size. A floor is at least four tiles long, and the far walls of a great
 * room have larger ones.
 */
export function createFloors({ world, frames }: DepthScene, puppets: Box3, usualTile: number, assets: Assets): Floors {
  const { own, loadTexture } = assets;
  const plain = own(squares());
  const unseen = own(new MeshLambertMaterial({ visible: false }));
  const images = new Map(world.models?.ofFloors.map(({ floor, image }) => [floor, image]));
  const bounds = new Box3();
  const floors = world.floors.map((floor, index) => {
    const box = boxOf(floor);
    const sides = box.getSize(new Vector3()).toArray();
    const tile = Math.min(Math.max(...sides) / 4, Math.max(usualTile, Math.min(...sides) / 8)) || 1;
    // What lies flat on a floor is drawn over it, and so is the ground that a room stands on.
    const [outside, inside] = [FrontSide, BackSide].map((side, order) => {
      const offset = { polygonOffset: true, polygonOffsetFactor: 1 + order, polygonOffsetUnits: 1 + 4 * order };
      return own(new MeshLambertMaterial({ color: floor.color ?? PLAIN, map: plain, side, ...offset }));
    });
    const image = images.get(index);
    if (image !== undefined) {
      loadTexture({ image }, SRGBColorSpace, (map) => {
        const { width, height } = map.image as ImageBitmap;
        map.repeat.set(1, width / height);
        for (const material of [outside, inside]) material.setValues({ map, color: "white" });
      });
    }
    const mesh: Mesh = new Mesh(own(tiledBox(box, tile)), outside);
    Object.assign(mesh, { matrixAutoUpdate: false, matrixWorldNeedsUpdate: true, receiveShadow: true });
    frameOf(frames, floor.part, mesh.matrix);
    bounds.union(box.clone().applyMatrix4(mesh.matrix));
    const inverse = mesh.matrix.clone().invert();
    // By one pose alone, so that no wall comes and goes as they move.
    const local = puppets.clone().applyMatrix4(inverse);
    const walls = wallsBehind(box, local).map((isShown) => (isShown ? inside : unseen));
    return { mesh, box, inverse, outside, walls, isRoom: isAround(box, local) };
  });

  const point = new Vector3();
  return {
    meshes: floors.map(({ mesh }) => mesh),
    bounds,
    seeFrom(eye) {
      for (const { mesh, box, inverse, outside, walls, isRoom } of floors)
        mesh.material = isRoom || isInside(point.copy(eye).applyMatrix4(inverse), box) ? walls : outside;
    },
  };
}
