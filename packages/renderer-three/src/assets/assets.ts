import type { PictureDefinition, WorldDefinition } from "@tagcade/model";
import {
  type BufferGeometry,
  DataTexture,
  DoubleSide,
  LinearMipmapLinearFilter,
  type Material,
  MeshLambertMaterial,
  PlaneGeometry,
  SRGBColorSpace,
} from "three";
import { bytesOf } from "./bytes.js";
import { geometryOf } from "./geometry.js";
import { createTextureLoader, type LoadTexture } from "./images.js";
import { materialOf } from "./materials.js";
import { createOwner, type Owner } from "./owner.js";
import { sky } from "./patterns.js";

/** Triangles of one material, ready to draw. The geometry has its bounding box. */
export interface Shape {
  readonly geometry: BufferGeometry;
  readonly material: Material;
}

/** What one world is drawn with, each made once. Whatever is damaged has no shapes. */
export interface Assets extends Owner {
  readonly meshes: readonly (readonly Shape[])[];
  /** Flat, one unit to a pixel, with the top left at the origin. */
  readonly pictures: readonly (readonly Shape[])[];
  readonly loadTexture: LoadTexture;
}

export function createAssets({ models, pictures }: WorldDefinition, onArrival: () => void): Assets {
  const owner = createOwner();
  const { own } = owner;
  const loadTexture = createTextureLoader(models?.images ?? [], owner, onArrival);
  const reflected = own(sky());
  const meshes = (models?.meshes ?? []).map(({ surfaces }) =>
    surfaces.flatMap((surface) => {
      const geometry = geometryOf(surface);
      if (!geometry) return [];
      return { geometry: own(geometry), material: own(materialOf(surface, geometry, loadTexture, reflected)) };
    }),
  );
  return { ...owner, meshes, pictures: pictures.map((picture) => shapesOfPicture(picture, owner)), loadTexture };
}

function shapesOfPicture({ width, height, pixels }: PictureDefinition, { own }: Owner): Shape[] {
  const bytes = bytesOf(pixels);
  if (bytes.length !== width * height * 4) return [];
  const map = Object.assign(own(new DataTexture(bytes, width, height)), {
    colorSpace: SRGBColorSpace,
    minFilter: LinearMipmapLinearFilter,
    generateMipmaps: true,
    needsUpdate: true,
  });
  const geometry = own(new PlaneGeometry(width, height).translate(width / 2, height / 2, 0));
  geometry.computeBoundingBox();
  const look = { map, side: DoubleSide, transparent: true, alphaTest: 0.1, forceSinglePass: true };
  return [{ geometry, material: own(new MeshLambertMaterial(look)) }];
}
