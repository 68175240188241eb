export { tiled, tiled as default } from "./plugin.js";
