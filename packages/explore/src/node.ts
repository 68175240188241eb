export type { Diagnostic, GameDefinition, Plugin, Replay, Source } from "@tagcade/core";
export type { Exploration, ExploreOptions, Progress, StateResult, Unused } from "./api/exploration.js";
export { explore, type ThreadedOptions } from "./threads/explore.js";
