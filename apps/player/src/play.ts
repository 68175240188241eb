export { createNotices } from "./play/notices.js";
export { type Programme, type Recorded, startTake, type Take } from "./play/take.js";
