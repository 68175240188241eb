import type { TreeNode } from "@tagcade/loader";
import { childOf, fieldOf } from "./nodes.js";
import type { Entry } from "./outline.js";
import type { Quoter } from "./quote.js";

export interface Label {
  readonly tag: string;
  readonly name: string;
  /** Its description and notes, or else its attributes and value. */
  readonly about: string;
}

const holdsValue = ({ children }: TreeNode): boolean => children.every(({ tag }) => tag === "random");

export function labelOf({ node, objects, isOneOfSeveral }: Entry, quoter: Quoter): Label {
  const [first, second] = objects;
  if (isOneOfSeveral) return { tag: "↳", name: first?.name ?? "", about: "" };
  const name = (second ? undefined : first?.name) ?? fieldOf(node, "name") ?? "";
  const words = ["description", "notes"].flatMap((field) => fieldOf(node, field) ?? []).join(" · ");
  const count = second ? `× ${objects.length.toLocaleString("en")}` : "";
  const carried = name === "" ? fieldOf(childOf(node, "puppet"), "name") : undefined;
  const written = [
    count,
    carried && `with ${carried}`,
    quoter.attributes(node),
    holdsValue(node) ? quoter.text(node) : "",
  ];
  return { tag: node.tag, name, about: words || written.filter(Boolean).join(" ") };
}
