// What both schemas have: a list of named types, and the types of texts among them.

import type { Spot, TextForm } from "@tagcade/model";
import { documentation, xs } from "./xml.js";

/** An expression, where it is an attribute. */
const SOME_TEXT: TextForm = { name: "name", help: "At least one character.", pattern: ".+" };

/** The named types and groups of one schema, each once. */
export interface Definitions {
  /** Gives the name back. `write` is called only if it is new. */
  define(tag: string, name: string, write: () => string[][], attributes?: Record<string, string | undefined>): string;
  /** With no form, it is any text. */
  simpleTypeOf(form: TextForm | undefined): string;
  /** The text of the schema, with these global elements. */
  write(comment: string, ...roots: string[][]): string;
}

export const formOf = ({ word, part }: Spot): TextForm | undefined =>
  part.form ?? word.form ?? (word.amount && SOME_TEXT);

export function createDefinitions(): Definitions {
  const definitions = new Map<string, string[]>();

  const define: Definitions["define"] = (tag, name, write, attributes = {}) => {
    const key = `${tag} ${name}`;
    if (definitions.has(key)) return name;
    // It holds its place meanwhile, since a type may contain itself.
    definitions.set(key, []);
    definitions.set(key, xs(tag, { name, ...attributes }, ...write()));
    return name;
  };

  function contentOf({ name, words, pattern, items }: TextForm): string[] {
    const restriction = (facet: string, values: readonly string[]): string[] =>
      xs("restriction", { base: "xs:token" }, ...values.map((value) => xs(facet, { value })));
    if (items) {
      const list = xs("simpleType", {}, xs("list", { itemType: simpleTypeOf(items) }));
      return xs("restriction", {}, list, xs("minLength", { value: "1" }));
    }
    if (words && pattern) {
      const members = [simpleTypeOf({ name: `${name}Name`, words }), simpleTypeOf({ name: `${name}Code`, pattern })];
      return xs("union", { memberTypes: members.join(" ") });
    }
    return words ? restriction("enumeration", words) : restriction("pattern", pattern ? [pattern] : []);
  }

  function simpleTypeOf(form: TextForm | undefined): string {
    return form ? define("simpleType", form.name, () => [documentation(form.help), contentOf(form)]) : "xs:string";
  }

  function write(comment: string, ...roots: string[][]): string {
    const schema = xs("schema", { "xmlns:xs": "http://www.w3.org/2001/XMLSchema" }, ...roots, ...definitions.values());
    return `${['<?xml version="1.0" encoding="UTF-8"?>', comment, ...schema].join("\n")}\n`;
  }

  return { define, simpleTypeOf, write };
}
