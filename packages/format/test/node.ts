/** An element of a file that a test makes up. */
export interface Node {
  tag: string;
  attributes: Record<string, string>;
  children: Node[];
  text: string;
}

type Inside = Node | false | undefined | Inside[];

export function node(tag: string, attributes: Record<string, string | false> = {}, ...inside: Inside[]): Node {
  const given = Object.entries(attributes).filter(([, value]) => value !== false) as [string, string][];
  const children = (inside as unknown[]).flat(9).filter(Boolean) as Node[];
  return { tag, attributes: Object.fromEntries(given), children, text: "" };
}

export const leaf = (tag: string, text: string | number, attributes = {}): Node => ({
  ...node(tag, attributes),
  text: String(text),
});

const escaped = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");

/** `between` gives what stands between two tags. */
export function xmlOf({ tag, attributes, children, text }: Node, between = () => ""): string {
  const head = Object.entries(attributes).map(([name, value]) => ` ${name}="${escaped(value)}"`);
  const inside = children.map((child) => between() + xmlOf(child, between)).join("");
  return `<${tag}${head.join("")}>${escaped(text)}${inside}${inside && between()}</${tag}>`;
}
