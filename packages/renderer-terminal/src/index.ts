export type { Input, InputEvent, Renderer, Scene } from "@tagcade/model";
export { createTerminalInput, type TerminalInputOptions } from "./input.js";
export { createTerminalRenderer, type TerminalRenderer, type TerminalRendererOptions } from "./renderer.js";
export type { InputStream, OutputStream } from "./streams.js";
export { cellWidth } from "./text/glyphs.js";
