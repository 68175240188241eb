import { type Camera, Raycaster, Vector2 } from "three";
import type { Figures } from "../looks/figures.js";

/** In CSS pixels. A thin bone is hard to hit, so a click that misses takes a joint this near. */
const NEAR = 12;

/** The index of the joint that is drawn at a point of the canvas, in CSS pixels. */
export function pick(figures: Figures, camera: Camera, canvas: HTMLElement, x: number, y: number): number | undefined {
  const half = new Vector2(canvas.clientWidth / 2, canvas.clientHeight / 2);
  const point = new Vector2(x / half.x - 1, 1 - y / half.y);
  const raycaster = new Raycaster();
  raycaster.setFromCamera(point, camera);
  const meshes = figures.looks.map(({ mesh }) => mesh);
  // three.js keeps the bounds of the pose in which it first needed them.
  for (const mesh of meshes) mesh.computeBoundingSphere();
  const hit = raycaster.intersectObjects(meshes).at(0);
  if (hit) return figures.looks.find(({ mesh }) => mesh === hit.object)?.partAt(hit);

  let nearest: { part?: number; distance: number } = { distance: NEAR };
  for (const { part, place } of figures.joints()) {
    const seen = place.project(camera);
    const distance = new Vector2(seen.x, seen.y).sub(point).multiply(half).length();
    if (Math.abs(seen.z) < 1 && distance < nearest.distance) nearest = { part, distance };
  }
  return nearest.part;
}
