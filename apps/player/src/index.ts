export { type PageOptions, pageOf } from "./export/page-of.js";
