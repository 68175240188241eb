import { createLocator } from "../diagnostics/places.js";
import type { Report } from "../diagnostics/report.js";
import { tooBig } from "../files/files.js";
import type { Limits } from "../limits/limits.js";
import { decode } from "../xml/decode.js";
import type { Element } from "../xml/element.js";
import type { Nesting } from "../xml/misreadings.js";
import { parseXml } from "../xml/parse.js";
import { tidy } from "../xml/text.js";

/** The XML files of one load. */
export interface Documents {
  /** The text of each file so far, by its path. */
  readonly sources: Map<string, string>;
  /** Decodes and parses one file. `roots` are what its root may be. Throws a `Fault` or a `Stop`. */
  parse(input: string | Uint8Array, file: string, roots: Nesting["slots"]): Promise<Element>;
}

export function createDocuments(limits: Limits, report: Report): Documents {
  const sources = new Map<string, string>();
  return {
    sources,
    async parse(input, file, roots) {
      if (input.length > limits.fileBytes) throw tooBig(file, limits.fileBytes);
      const { text, fault } = typeof input === "string" ? tidy(input) : await decode(input);
      sources.set(file, text);
      if (fault) report.stop("bad-encoding", createLocator(file, text)(fault.offset), fault.message);
      return parseXml(text, file, { slots: roots }, limits, report);
    },
  };
}
