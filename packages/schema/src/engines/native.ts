import { type Complaint, type Engine, ERROR_LEVEL } from "./engine.js";

// The addon is optional, so the build cannot lean on its types.
interface Document {
  readonly errors: readonly (Complaint & { readonly level: number })[];
  readonly validationErrors: readonly Complaint[];
  validate(schema: Document): boolean;
}

interface Addon {
  parseXml(text: string, options?: Readonly<Record<string, boolean>>): Document;
}

/** Named through a variable, so that no bundler follows the import. In a browser it just fails. */
const ADDON = "libxmljs2";

const OPTIONS = { nonet: true, big_lines: true };

export async function loadNative(xsd: string): Promise<Engine> {
  const addon: Addon = (await import(/* @vite-ignore */ /* webpackIgnore: true */ ADDON)).default;
  const schema = addon.parseXml(xsd);

  /** A failed parse throws its last error, often an echo. A recovering one lists the first. */
  function firstError(text: string): Complaint | undefined {
    try {
      return addon.parseXml(text, { ...OPTIONS, recover: true }).errors.find(({ level }) => level >= ERROR_LEVEL);
    } catch {
      return undefined;
    }
  }

  return (text) => {
    let document: Document;
    try {
      document = addon.parseXml(text, OPTIONS);
    } catch (error) {
      return { malformed: firstError(text) ?? (error as Complaint), invalid: [] };
    }
    const malformed = document.errors.find(({ level }) => level >= ERROR_LEVEL);
    return { malformed, invalid: malformed || document.validate(schema) ? [] : document.validationErrors };
  };
}
