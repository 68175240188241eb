import type { XmlDocument, XsdValidator } from "libxml2-wasm";
import { type Engine, ERROR_LEVEL } from "./engine.js";

/**
 * A compiled schema points into the document that it was read from, but its wrapper does not hold that document, and the
 * library frees one that is collected. This keeps each for as long as its validator.
 */
const sources = new WeakMap<XsdValidator, XmlDocument>();

export async function loadWasm(xsd: string): Promise<Engine> {
  const libxml = await import("libxml2-wasm");
  const { XmlErrorStruct } = await import("libxml2-wasm/lib/libxml2.mjs");
  const { XML_PARSE_NONET, XML_PARSE_NO_XXE, XML_PARSE_BIG_LINES } = libxml.ParseOption;
  const option = XML_PARSE_NONET | XML_PARSE_NO_XXE | XML_PARSE_BIG_LINES;
  const source = libxml.XmlDocument.fromString(xsd);
  const validator = libxml.XsdValidator.fromDoc(source);
  sources.set(validator, source);

  return (text) => {
    let document: XmlDocument | undefined;
    try {
      document = libxml.XmlDocument.fromString(text, { option });
      validateWithoutPaths(validator, document, XmlErrorStruct);
      return { invalid: [] };
    } catch (error) {
      if (!(error instanceof libxml.XmlLibError)) throw error;
      const complaints = error.details
        .filter(({ level }) => level >= ERROR_LEVEL)
        .map(({ message, line, col }) => ({ message, line, column: col }));
      if (document) return { invalid: complaints };
      return { malformed: complaints[0] ?? { message: error.message, line: 1, column: 1 }, invalid: [] };
    } finally {
      document?.dispose();
    }
  };
}

/**
 * The library gives each error the XPath of its node, by counting all the siblings before it, and has no option against
 * that. A long list of faults would take time in its square, so for this one call errors have no node.
 */
function validateWithoutPaths(validator: XsdValidator, document: XmlDocument, errorReader: object): void {
  const node: unknown = Reflect.get(errorReader, "node");
  Reflect.set(errorReader, "node", () => 0);
  try {
    validator.validate(document);
  } finally {
    Reflect.set(errorReader, "node", node);
  }
}
