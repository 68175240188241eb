export type { Audio, Input, InputEvent, Renderer, Scene, Sound } from "@tagcade/model";
export { createWebAudio, type WebAudioOptions } from "./audio.js";
export type { Canvas } from "./drawing/canvas.js";
export { type CanvasInputOptions, createCanvasInput } from "./input.js";
export { type CanvasRendererOptions, createCanvasRenderer } from "./renderer.js";
