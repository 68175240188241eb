import { type Box3, Mesh, MeshLambertMaterial, PlaneGeometry, Vector3 } from "three";
import type { Owner } from "../assets/owner.js";
import { spot, squares } from "../assets/patterns.js";

/** What a world with no floor casts its shadows on: a patch that fades at its edges, and is unseen from below. */
export interface Ground {
  readonly mesh: Mesh;
  /** Lays it under a box. Its squares stay where they are in the world. */
  layUnder(box: Box3): void;
}

export function createGround(tile: number, { own }: Owner): Ground {
  const map = own(squares());
  const look = { color: "#3a4560", map, alphaMap: own(spot()), transparent: true, depthWrite: false };
  const mesh = new Mesh(own(new PlaneGeometry().rotateX(-Math.PI / 2)), own(new MeshLambertMaterial(look)));
  Object.assign(mesh, { receiveShadow: true, renderOrder: -1 });
  const size = new Vector3();
  return {
    mesh,
    layUnder(box) {
      const width = 3 * box.getSize(size).length();
      const { x, z } = box.getCenter(mesh.position).setY(box.min.y - width / 2000);
      mesh.scale.setScalar(width);
      map.repeat.setScalar(width / tile);
      map.offset.set(x - width / 2, -z - width / 2).divideScalar(tile);
    },
  };
}
