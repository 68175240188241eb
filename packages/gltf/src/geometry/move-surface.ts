import type { MeshFile } from "@tagcade/model";
import { determinant, type Matrix } from "./matrices.js";

export type SurfaceFile = MeshFile["surfaces"][number];

/** Turns a normal by the matrix's cofactors, which keep it square to a stretched surface. */
function turnNormal(m: Matrix, normals: Float32Array, at: number): void {
  const turned = [0, 1, 2].map((row) => {
    const [second, third] = [(row + 1) % 3, (row + 2) % 3];
    const cross = (a: number, b: number): number => m[a + second] * m[b + third] - m[a + third] * m[b + second];
    return cross(4, 8) * normals[at] + cross(8, 0) * normals[at + 1] + cross(0, 4) * normals[at + 2];
  });
  const length = Math.sqrt(turned.reduce((sum, value) => sum + value * value, 0)) * (determinant(m) < 0 ? -1 : 1);
  if (length !== 0 && Number.isFinite(length))
    for (let row = 0; row < 3; row++) normals[at + row] = turned[row] / length;
}

/** A rigid copy of a surface, with each vertex where its matrix puts it. A mirrored triangle still faces out. */
export function moveSurface(surface: SurfaceFile, matrixOf: (vertex: number) => Matrix): SurfaceFile {
  const { joints, weights, ...rest } = surface;
  const [positions, normals, indices] = [rest.positions.slice(), rest.normals?.slice(), rest.indices.slice()];
  const mirrored = new Uint8Array(positions.length / 3);
  for (let at = 0; at < positions.length; at += 3) {
    const m = matrixOf(at / 3);
    const [x, y, z] = [positions[at], positions[at + 1], positions[at + 2]];
    for (let row = 0; row < 3; row++) positions[at + row] = m[row] * x + m[row + 4] * y + m[row + 8] * z + m[row + 12];
    if (normals) turnNormal(m, normals, at);
    mirrored[at / 3] = Number(determinant(m) < 0);
  }
  for (let at = 0; at < indices.length; at += 3)
    if (mirrored[indices[at]]) [indices[at + 1], indices[at + 2]] = [indices[at + 2], indices[at + 1]];
  return { ...rest, positions, indices, ...(normals && { normals }) };
}
