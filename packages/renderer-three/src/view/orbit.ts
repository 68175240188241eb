import { type Box3, MathUtils, PerspectiveCamera, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

/** In degrees, from top to bottom. */
const FIELD = 35;
/** The share of the view's width or height that the framed box may fill. */
const FILL = 0.92;
/** Toward where the eye starts: in front, as in two dimensions, but a little above and to the right. */
const EYEWARD = new Vector3(0.4, 0.25, 1).normalize();

/** The camera, which the player turns and zooms. */
export interface Orbit {
  readonly camera: PerspectiveCamera;
  /** Points it at a box. It sees far enough for all of `scenery`. */
  aim(box: Box3, aspect: number, scenery: Box3): void;
  dispose(): void;
}

/** How far off the starting eye must be to see all of a box. It does not depend on the player's turn, which would pump the zoom. */
function distanceFor(size: Vector3, aspect: number): number {
  const right = new Vector3(0, 1, 0).cross(EYEWARD).normalize();
  const up = EYEWARD.clone().cross(right);
  const slope = FILL * Math.tan(MathUtils.degToRad(FIELD / 2));
  let distance = 0;
  for (let signs = 0; signs < 8; signs++) {
    const corner = new Vector3(signs & 1, (signs >> 1) & 1, signs >> 2).subScalar(0.5).multiply(size);
    const aside = Math.max(Math.abs(corner.dot(right)) / aspect, Math.abs(corner.dot(up)));
    distance = Math.max(distance, corner.dot(EYEWARD) + aside / slope);
  }
  return distance;
}

export function createOrbit(canvas: HTMLCanvasElement, onChange: () => void): Orbit {
  const camera = new PerspectiveCamera(FIELD);
  // The controls move a stand-in about the origin, where a distance of 1 fits the box, so they and the framing never fight.
  const standIn = new PerspectiveCamera();
  standIn.position.copy(EYEWARD);
  const { touchAction, cursor } = canvas.style;
  const controls = new OrbitControls(standIn, canvas);
  Object.assign(controls, { enablePan: false, minDistance: 0.05, maxDistance: 200, zoomSpeed: 2 });
  controls.addEventListener("change", onChange);
  const [middle, size] = [new Vector3(), new Vector3()];
  return {
    camera,
    aim(box, aspect, scenery) {
      const fitted = distanceFor(box.getSize(size), aspect);
      const distance = fitted * standIn.position.length();
      camera.position.copy(box.getCenter(middle)).addScaledVector(standIn.position, fitted);
      camera.quaternion.copy(standIn.quaternion);
      const beyond = scenery.isEmpty() ? 0 : scenery.distanceToPoint(camera.position) + scenery.getSize(size).length();
      Object.assign(camera, { aspect, near: distance / 40, far: Math.max(distance + 20 * fitted, beyond) });
      camera.updateProjectionMatrix();
    },
    dispose() {
      controls.dispose();
      Object.assign(canvas.style, { touchAction, cursor });
    },
  };
}
