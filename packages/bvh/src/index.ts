export { bvh as default } from "./plugin.js";
