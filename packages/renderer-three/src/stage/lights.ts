import { DirectionalLight, HemisphereLight, type Object3D, Vector3 } from "three";
import type { Owner } from "../assets/owner.js";

/** Toward the sun: above, in front and to the left. */
const SUNWARD = new Vector3(-0.45, 0.8, 0.55).normalize();
const SHADOW_PIXELS = 1024;

/** A warm sun that casts shadows, a cool light from behind that picks out edges, and the sky. */
export interface Lights {
  readonly objects: readonly Object3D[];
  /** Spends the shadows' pixels on this sphere. */
  shineOn(middle: Vector3, radius: number): void;
}

export function createLights({ own }: Owner): Lights {
  const sun = own(new DirectionalLight("#fff4e2", 2.3));
  sun.castShadow = true;
  sun.shadow.mapSize.setScalar(SHADOW_PIXELS);
  sun.shadow.radius = 2;
  const rim = new DirectionalLight("#b4ccff", 0.9);
  rim.position.set(0.8, 0.3, -0.5);
  return {
    objects: [sun, sun.target, rim, new HemisphereLight("#e2ebff", "#77706c", 1.15)],
    shineOn(middle, radius) {
      sun.target.position.copy(middle);
      sun.position.copy(middle).addScaledVector(SUNWARD, 2 * radius);
      const { camera } = sun.shadow;
      Object.assign(camera, { left: -radius, right: radius, top: radius, bottom: -radius, near: 0, far: 12 * radius });
      camera.updateProjectionMatrix();
      sun.shadow.normalBias = (4 * radius) / SHADOW_PIXELS;
      sun.shadow.bias = -0.0003;
    },
  };
}
