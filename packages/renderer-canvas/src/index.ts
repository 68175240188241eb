export type {
  Audio,
  GameDefinition,
  Input,
  InputEvent,
  Loop,
  Renderer,
  Scene,
  Sound,
  WorldDefinition,
} from "@tagcade/model";
export { createWebAudio, type WebAudio, type WebAudioOptions } from "./audio.js";
export type { Canvas } from "./drawing/canvas.js";
export { type CanvasInputOptions, createCanvasInput } from "./input.js";
export { type CanvasRendererOptions, createCanvasRenderer } from "./renderer.js";
