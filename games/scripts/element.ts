import { SAXParser } from "sax";

/** An element as it was written, less comments and the space around its text. */
export interface Element {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: readonly Element[];
  readonly text: string;
}

export function element(tag: string, children: readonly Element[], attributes: Element["attributes"] = {}): Element {
  return { tag, attributes, children, text: "" };
}

export function childOf(parent: Element | undefined, tag: string): Element | undefined {
  return parent?.children.find((child) => child.tag === tag);
}

export function parse(xml: string): Element {
  const parser = new SAXParser(true);
  const open = [{ children: [] as Element[], text: "" }];
  const attributes: Record<string, string>[] = [];
  parser.onopentag = (tag) => {
    attributes.push({ ...(tag.attributes as Record<string, string>) });
    open.push({ children: [], text: "" });
  };
  parser.ontext = (text) => {
    const current = open.at(-1);
    if (current) current.text += text;
  };
  parser.onclosetag = (tag) => {
    const { children = [], text = "" } = open.pop() ?? {};
    open.at(-1)?.children.push({ ...element(tag, children, attributes.pop()), text: text.trim() });
  };
  parser.write(xml).close();
  const root = open[0]?.children[0];
  if (!root) throw new Error("The file has no element.");
  return root;
}

const escaped = (text: string): string => text.replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** One element to a line, indented by two. An element with children takes a second line for its end tag. */
export function layOut({ tag, attributes, children, text }: Element, indent = ""): string {
  const start = [tag, ...Object.entries(attributes).map(([name, value]) => `${name}="${escaped(value)}"`)].join(" ");
  if (children.length === 0) return `${indent}<${start}${text ? `>${escaped(text)}</${tag}>` : "/>"}\n`;
  return `${indent}<${start}>\n${children.map((child) => layOut(child, `${indent}  `)).join("")}${indent}</${tag}>\n`;
}
