import type { Plugin, Readings } from "@tagcade/model";

/** What must be known of a package's reader before the package is loaded. */
export interface ReaderPackage {
  readonly gives: keyof Readings;
  readonly endings: readonly string[];
  load(): Promise<{ readonly default: Plugin }>;
}

/** A test holds each row to its package. */
export const PACKAGES: readonly ReaderPackage[] = [
  { gives: "map", endings: [".tmx", ".tmj", ".json", ".xml", ".world"], load: () => import("@tagcade/tiled") },
  { gives: "sheet", endings: [".aseprite", ".ase"], load: () => import("@tagcade/aseprite") },
  { gives: "puppet", endings: [".glb", ".gltf"], load: () => import("@tagcade/gltf") },
  { gives: "mesh", endings: [".glb", ".gltf"], load: () => import("@tagcade/gltf") },
  { gives: "mesh", endings: [".obj"], load: () => import("@tagcade/gltf") },
  { gives: "puppet", endings: [".bvh"], load: () => import("@tagcade/bvh") },
];
