export type { Diagnostic } from "@tagcade/model";
export { type ValidateOptions, validate } from "./validate.js";
