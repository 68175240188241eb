export type { DepthScene } from "@tagcade/model";
export { writeGlb } from "./write-glb.js";
