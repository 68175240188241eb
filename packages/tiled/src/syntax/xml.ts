import type { ReadContext } from "@tagcade/model";
import { SAXParser } from "sax";
import { figure, type Part, quote } from "./part.js";

export interface Element {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: Element[];
  text: string;
  /** The `<tile>` elements of a `<data>` or a `<chunk>`, which are too many to keep whole. */
  gids?: string[];
}

/** The root element. A DOCTYPE is passed over: nothing is fetched, and no entity of its own is known. */
export function parseXml(text: string, file: Part, limits: ReadContext["limits"]): Element {
  const parser = new SAXParser(true, { strictEntities: true, maxBufferLength: Infinity });
  const top: Element = { tag: "", attributes: {}, children: [], text: "" };
  const open = [top];
  const here = (): Part => file.at(`line ${text.slice(0, parser.position).split("\n").length}`);
  let count = 0;

  parser.onopentag = ({ name: tag, attributes }) => {
    const parent = open.at(-1) ?? top;
    const element: Element = { tag, attributes: attributes as Element["attributes"], children: [], text: "" };
    if (open.length > limits.elementDepth)
      here().fail(`elements nest deeper than the limit of ${figure(limits.elementDepth)}`, "depth-limit");
    open.push(element);
    if (tag === "tile" && (parent.tag === "data" || parent.tag === "chunk")) {
      parent.gids ??= [];
      parent.gids.push(element.attributes.gid || "0");
    } else if (++count > limits.nodes) {
      here().fail(`the file has more elements than the limit of ${figure(limits.nodes)}`, "node-limit");
    } else parent.children.push(element);
  };
  parser.onclosetag = () => void open.pop();
  parser.ontext = (piece) => {
    const element = open.at(-1) ?? top;
    if (element.children.length === 0 && !element.gids) element.text += piece;
  };
  parser.oncdata = parser.ontext;
  parser.onerror = ({ message }) => {
    if (count === 0 && message.includes("not at the start")) return void parser.resume();
    const name = open.findLast(({ attributes }) => attributes.name)?.attributes.name;
    const reason = parser.position >= text.length && open.length > 1 ? "it is cut short" : message.split("\n")[0];
    (name ? here().at(`inside ${quote(name)}`) : here()).fail(`the XML is not well formed: ${reason?.slice(0, 200)}`);
  };
  parser.write(text).close();
  return top.children[0] ?? file.fail("it holds no element");
}
