export { gltf as default } from "./plugin.js";
