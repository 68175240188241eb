export type { Diagnostic, Source } from "@tagcade/model";
export type { Limits } from "./text/admit.js";
export { type ValidateOptions, validate } from "./validate.js";
export { type SchemaName, schemaFor } from "./xsd.js";
