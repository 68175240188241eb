export { type Keeper, keptOf, openKeeper, type Store } from "./kept/keeper.js";
export { localStore } from "./kept/local-store.js";
export { type Saver, startSaver } from "./kept/saver.js";
export { keeping } from "./play/keeping.js";
export { createNotices } from "./play/notices.js";
export { type Recorded, type Run, type Setup, startRun } from "./play/run.js";
export { startAnything } from "./play/starters.js";
export { withoutModels } from "./play/without-models.js";
