import type { DepthScene, Floor } from "@tagcade/model";
import { BackSide, Box3, BoxGeometry, FrontSide, Mesh, MeshLambertMaterial, SRGBColorSpace, Vector3 } from "three";
import type { Assets } from "../assets/assets.js";
import { squares } from "../assets/patterns.js";
import { frameOf } from "../looks/frames.js";

const PLAIN = "#3a4560";

/** The floors of a world. Worlds never move, so they are placed once. */
export interface Floors {
  readonly meshes: readonly Mesh[];
  readonly bounds: Box3;
  /** A floor around either point is a room, and shows only its far walls, so that it never hides what is in it. */
  openAround(eye: Vector3, target: Vector3): void;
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

/** `usualTile` suits the puppets. A floor has at least four tiles, and the far walls of a great room have larger ones. */
export function createFloors({ world, frames }: DepthScene, usualTile: number, { own, loadTexture }: Assets): Floors {
  const plain = own(squares());
  const images = new Map(world.models?.ofFloors.map(({ floor, image }) => [floor, image]));
  const bounds = new Box3();
  const floors = world.floors.map((floor, index) => {
    const box = boxOf(floor);
    const sides = box.getSize(new Vector3()).toArray();
    const tile = Math.min(Math.max(...sides) / 4, Math.max(usualTile, Math.min(...sides) / 8)) || 1;
    const material = own(new MeshLambertMaterial({ color: floor.color ?? PLAIN, map: plain }));
    // What lies flat on it is drawn over it.
    Object.assign(material, { polygonOffset: true, polygonOffsetFactor: 1, polygonOffsetUnits: 1 });
    const image = images.get(index);
    if (image !== undefined) {
      loadTexture({ image }, SRGBColorSpace, (map) => {
        const { width, height } = map.image as ImageBitmap;
        map.repeat.set(1, width / height);
        material.setValues({ map, color: "white" });
      });
    }
    const mesh = new Mesh(own(tiledBox(box, tile)), material);
    Object.assign(mesh, { matrixAutoUpdate: false, matrixWorldNeedsUpdate: true, receiveShadow: true });
    frameOf(frames, floor.part, mesh.matrix);
    bounds.union(box.clone().applyMatrix4(mesh.matrix));
    return { mesh, box, inverse: mesh.matrix.clone().invert() };
  });

  const local = new Vector3();
  return {
    meshes: floors.map(({ mesh }) => mesh),
    bounds,
    openAround(...points) {
      for (const { mesh, box, inverse } of floors) {
        const isRoom = points.some((point) => isInside(local.copy(point).applyMatrix4(inverse), box));
        const side = isRoom ? BackSide : FrontSide;
        if (mesh.material.side !== side) Object.assign(mesh.material, { side, needsUpdate: true });
      }
    },
  };
}

const isInside = ({ x, y, z }: Vector3, { min, max }: Box3): boolean =>
  x > min.x && x < max.x && y > min.y && y < max.y && z > min.z && z < max.z;
