export type { Input, InputEvent, Renderer, Scene } from "@tagcade/model";
export { createTerminalInput, type TerminalInputOptions } from "./devices/input.js";
export { createTerminalRenderer, type TerminalRenderer, type TerminalRendererOptions } from "./devices/renderer.js";
export type { InputStream, OutputStream } from "./streams/streams.js";
export { cellWidth } from "./text/glyphs.js";
