// Reads what may stand where out of the XSD, so that the playground keeps no list of its own.

import xsd from "@tagcade/schema/tagcade.xsd?raw";

/** An element or an attribute, as the XSD declares it in one place. */
export interface Declared {
  readonly name: string;
  readonly documentation: string;
  readonly isRequired: boolean;
  /** Whether it holds neither text nor elements. */
  readonly isEmpty: boolean;
  /** Whether its text is an expression. */
  readonly holdsNumber: boolean;
  readonly elements: readonly Declared[];
  readonly attributes: readonly Declared[];
  /** The words that its text may be. */
  readonly words: readonly string[];
}

const schema = new DOMParser().parseFromString(xsd, "application/xml").documentElement;
const definitions = new Map(
  [...schema.children].map((node) => {
    const space = node.localName.endsWith("Type") ? "type" : node.localName;
    return [`${space} ${node.getAttribute("name")}`, node];
  }),
);

/** The nodes of the XSD that say what `node` holds, down to its own elements and attributes and no further. */
function contentOf(node: Element): Element[] {
  const types = ["type", "base", "itemType", "memberTypes"].flatMap(
    (name) => node.getAttribute(name)?.split(" ") ?? [],
  );
  const keys = [...types.map((name) => `type ${name}`), `${node.localName} ${node.getAttribute("ref")}`];
  return [...keys.flatMap((key) => definitions.get(key) ?? []), ...node.children].flatMap((part) =>
    ["element", "attribute", "annotation"].includes(part.localName) ? part : [part, ...contentOf(part)],
  );
}

function declared(node: Element): Declared {
  const all = (kind: string): Element[] => contentOf(node).filter(({ localName }) => localName === kind);
  const isOfType = (name: string): boolean => contentOf(node).some((part) => part === definitions.get(`type ${name}`));
  const annotation = [...node.children].find(({ localName }) => localName === "annotation");
  return {
    name: node.getAttribute("name") ?? "",
    documentation: annotation?.textContent?.trim().replace(/\s+/g, " ") ?? "",
    isRequired: node.getAttribute("use") === "required",
    get isEmpty() {
      return isOfType("nothing");
    },
    get holdsNumber() {
      return isOfType("value");
    },
    get elements() {
      return all("element").map(declared);
    },
    get attributes() {
      return all("attribute").map(declared);
    },
    get words() {
      return all("enumeration").map((word) => word.getAttribute("value") ?? "");
    },
  };
}

/** The element at the end of a path of tags. The empty path gives the document. */
export function declaredAt(path: readonly string[]): Declared | undefined {
  let found: Declared | undefined = declared(schema);
  for (const tag of path) found = found?.elements.find(({ name }) => name === tag);
  return found;
}
