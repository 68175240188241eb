import type { DepthScene } from "@tagcade/model";
import { type Box3, type Camera, Color, Scene, Vector3 } from "three";
import { createAssets } from "../assets/assets.js";
import { createFigures, type Figures } from "../looks/figures.js";
import { createFloors } from "./floors.js";
import { createGround } from "./ground.js";
import { createLights } from "./lights.js";

const BACKGROUND = "#0b1020";

/** One world as three.js draws it. */
export interface Stage {
  readonly scene: Scene;
  readonly figures: Figures;
  /** Holds the floors. */
  readonly scenery: Box3;
  /** Sets the lights and the floors for a camera that looks at this box. */
  arrange(framed: Box3, camera: Camera): void;
  dispose(): void;
}

/** `onChange` is called when an image has arrived. */
export function createStage(first: DepthScene, onChange: () => void): Stage {
  const assets = createAssets(first.world, onChange);
  const figures = createFigures(first, assets);
  const [middle, size] = [new Vector3(), new Vector3()];
  // A power of two, so that it hardly depends on which frame comes first.
  const tile = 2 ** Math.round(Math.log2(figures.bounds.getSize(size).length() / 3));
  const floors = createFloors(first, figures.bounds, tile, assets);
  const ground = floors.meshes.length === 0 ? createGround(tile, assets) : undefined;
  const lights = createLights(assets);

  const scene = new Scene();
  scene.background = new Color(BACKGROUND);
  for (const object of [...lights.objects, ...floors.meshes, ...figures.looks.map(({ mesh }) => mesh)])
    scene.add(object);
  if (ground) scene.add(ground.mesh);
  return {
    scene,
    figures,
    scenery: floors.bounds,
    arrange(framed, camera) {
      floors.seeFrom(camera.position);
      const lit = framed.clone().union(figures.bounds);
      lights.shineOn(lit.getCenter(middle), 0.55 * lit.getSize(size).length());
      ground?.layUnder(framed);
    },
    dispose: assets.dispose,
  };
}
