export type { Diagnostic, GameDefinition, Plugin, TreeNode, WorldDefinition } from "@tagcade/model";
export type { Origin, OriginsOf } from "./groups/origin.js";
export type { Limits } from "./limits/limits.js";
export { type FileUrl, loadGameFile, loadWorldFile } from "./load-file.js";
export type { Loaded, LoadedGame, LoadedWorld, LoadFileOptions } from "./options.js";
