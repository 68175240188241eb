export type { DepthScene, Renderer, Scene } from "@tagcade/model";
export { NoWebGLError } from "./no-webgl-error.js";
export { createThreeRenderer, type ThreeRenderer, type ThreeRendererOptions } from "./renderer.js";
