import type { Surface } from "@tagcade/model";
import {
  type BufferGeometry,
  Color,
  DoubleSide,
  FrontSide,
  type Material,
  MeshBasicMaterial,
  MeshStandardMaterial,
  NoColorSpace,
  SRGBColorSpace,
  type Texture,
  Vector2,
} from "three";
import type { LoadTexture } from "./images.js";

/** three.js takes an instance's axes to be square to each other. The cofactors turn a normal whatever they are. */
const SLANTED_NORMALS = `#include <defaultnormal_vertex>
#ifdef USE_INSTANCING
  mat3 axes = mat3(instanceMatrix);
  mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
  transformedNormal = normalize(normalMatrix * (cofactors * objectNormal));
  #ifdef FLIP_SIDED
    transformedNormal = -transformedNormal;
  #endif
#endif`;

/** Its textures are added as they arrive. */
export function materialOf(surface: Surface, geometry: BufferGeometry, load: LoadTexture, sky: Texture): Material {
  const { color, alpha, metalness, roughness, emissive = [0, 0, 0], ...given } = surface.material;
  const common = {
    color: new Color(color[0], color[1], color[2]),
    opacity: alpha === undefined ? 1 : color[3],
    transparent: alpha === "blend",
    depthWrite: alpha !== "blend",
    alphaTest: typeof alpha === "number" ? alpha : 0,
    side: given.isDoubleSided ? DoubleSide : FrontSide,
    vertexColors: geometry.hasAttribute("color"),
  };
  const material = given.isUnlit
    ? new MeshBasicMaterial(common)
    : new MeshStandardMaterial({
        ...common,
        metalness,
        roughness,
        emissive: new Color(...emissive),
        flatShading: surface.normals === undefined,
        // An image's rows go down, and its normals' green goes up.
        normalScale: new Vector2(1, -1),
        envMap: metalness > 0 ? sky : null,
        envMapIntensity: metalness,
      });
  material.onBeforeCompile = (shader) => {
    shader.vertexShader = shader.vertexShader.replace("#include <defaultnormal_vertex>", SLANTED_NORMALS);
  };
  const slots = [
    ["map", given.texture, SRGBColorSpace],
    ["emissiveMap", given.emissiveTexture, SRGBColorSpace],
    ["metalnessMap", given.metalTexture, NoColorSpace],
    ["roughnessMap", given.metalTexture, NoColorSpace],
    ["normalMap", given.normalTexture, NoColorSpace],
  ] as const;
  for (const [slot, wanted, colorSpace] of slots) {
    if (wanted && slot in material && geometry.hasAttribute("uv"))
      load(wanted, colorSpace, (texture) => Object.assign(material, { [slot]: texture, needsUpdate: true }));
  }
  return material;
}
