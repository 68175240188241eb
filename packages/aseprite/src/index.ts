export { aseprite as default } from "./plugin.js";
