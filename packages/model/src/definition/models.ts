import type { Vector3 } from "../values/vectors.js";

/**
 * What a world has only for drawing in depth. It changes nothing in a run, so a definition's hash leaves it out, and so does a
 * page that draws in two dimensions.
 */
export interface Models {
  readonly meshes: readonly Mesh[];
  /** Base64 of PNG and JPEG files. */
  readonly images: readonly string[];
  /** The gibs that are drawn as a mesh, whose origin is at `corner` of the joint's frame. */
  readonly ofGibs: readonly { readonly gib: number; readonly mesh: number; readonly corner: Vector3 }[];
  /** The meshes that imported joints carry. A puppet that has any is drawn by them alone. */
  readonly ofParts: readonly { readonly part: number; readonly mesh: number; readonly skin?: Skin }[];
  /** The floors that an image is repeated over. */
  readonly ofFloors: readonly { readonly floor: number; readonly image: number }[];
}

/** The joints that bend a mesh. Its vertices then follow those alone, and not the joint that carries it. */
export interface Skin {
  /** Indexes into the rig's `parts`, or in a reader's file into its `joints`. */
  readonly joints: readonly number[];
  /** For each, the 4 by 4 matrix from the mesh into that joint's frame, column by column. */
  readonly inverses: readonly number[];
}

/**
 * Triangles, on Tagcade's axes, with y down. In a definition each list of numbers is base64 of its little-endian bytes, and
 * an image is an index into `images`.
 */
export interface Mesh<Floats = string, Wholes = string, Image = number> {
  readonly surfaces: readonly Surface<Floats, Wholes, Image>[];
}

/** Triangles of one material. `Floats` and `Wholes` have 32 bits each. */
export interface Surface<Floats = string, Wholes = string, Image = number> {
  /** Three for each vertex. */
  readonly positions: Floats;
  /** Three for each vertex. Absent, its faces are flat. */
  readonly normals?: Floats;
  /** Two for each vertex, from the image's top left. */
  readonly uvs?: Floats;
  /** Linear red, green, blue and alpha for each vertex, which multiply the material's. */
  readonly colors?: Floats;
  /** Four for each vertex: indexes into a skin's `joints`, and their shares, which add up to 1. */
  readonly joints?: Wholes;
  readonly weights?: Floats;
  /** Three vertices for each triangle, anticlockwise as seen from its front. */
  readonly indices: Wholes;
  readonly material: Material<Image>;
}

/** How a surface takes light, as glTF's metal and roughness have it. Its colours are linear, from 0 to 1. */
export interface Material<Image = number> {
  readonly color: readonly [red: number, green: number, blue: number, alpha: number];
  /** Multiplies `color`. */
  readonly texture?: Texture<Image>;
  readonly metalness: number;
  readonly roughness: number;
  /** Its blue multiplies `metalness`, and its green `roughness`. */
  readonly metalTexture?: Texture<Image>;
  readonly normalTexture?: Texture<Image>;
  readonly emissive?: Vector3;
  readonly emissiveTexture?: Texture<Image>;
  /** It is see-through by its alpha, or cut away where that is below this number. Absent, it is opaque. */
  readonly alpha?: "blend" | number;
  readonly isDoubleSided?: boolean;
  readonly isUnlit?: boolean;
}

/** An image, and how it is read. */
export interface Texture<Image = number> {
  readonly image: Image;
  /** What lies past its edges, across and down. By default it repeats. */
  readonly wraps?: readonly [TextureWrap, TextureWrap];
  /** Set if it is enlarged with no smoothing. */
  readonly isCrisp?: boolean;
}

/** What lies past the edge of a texture. */
export type TextureWrap = "repeat" | "mirror" | "clamp";
