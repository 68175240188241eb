export { writeGlb } from "./write-glb.js";
