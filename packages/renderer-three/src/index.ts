export type { DepthScene, Renderer } from "@tagcade/model";
