import text from "../tagcade.xsd?raw";
import shortText from "../tagcade-short.xsd?raw";
import { rootOf } from "./text/markup.js";

/** The text of `tagcade.xsd`. It is bundled in, so that validating reads no file and works in a browser. */
export const XSD: string = text;

/** The text of `tagcade-short.xsd`. */
export const SHORT_XSD: string = shortText;

/** The file name of one of this package's schemas. */
export type SchemaName = "tagcade.xsd" | "tagcade-short.xsd";

const BY_ROOT = new Map<string, SchemaName>([
  ["game", "tagcade.xsd"],
  ["tagcade", "tagcade-short.xsd"],
  ["part", "tagcade-short.xsd"],
]);

/** The schema for a text, by its root. There is none for a world, a puppet or a gib. */
export function schemaFor(text: string): SchemaName | undefined {
  return BY_ROOT.get(rootOf(text));
}
