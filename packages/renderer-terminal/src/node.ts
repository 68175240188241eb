export type { Input, Renderer } from "@tagcade/model";
export { NotATerminalError } from "./process/not-a-terminal-error.js";
export { type OpenTerminalOptions, openTerminal, type Terminal } from "./process/open-terminal.js";
