export { createNotices } from "./play/notices.js";
export { type Recorded, type Run, type Setup, startRun } from "./play/run.js";
export { startAnything } from "./play/starters.js";
