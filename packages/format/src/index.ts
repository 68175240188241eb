export type { Diagnostic, LoadOptions, Plugin } from "@tagcade/loader";
export { LoadError } from "@tagcade/loader";
export { type Formatted, format } from "./format.js";
