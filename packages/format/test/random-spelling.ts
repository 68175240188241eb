// Respells a `<game>` at random, by the eight rules of the reference. It shares nothing with the loader or the formatter.

import type { Chance } from "./chance.js";
import { leaf, type Node, node } from "./node.js";

const WRAPPERS = "variables sounds objects states collisions actions timers shows inputs conditions".split(" ");
const PAIRS = "position velocity acceleration gap from to area".split(" ");
const HOLDERS = ["object", "group", "member"];
const VALUES =
  `width height radius color content size scale thickness background fullscreen framerate volume x y vx vy count
  hidden fixed enabled lockstep faster every after value atleast`.split(/\s+/);
/** Things of one kind keep their order. */
const KINDS = [
  "objects object group member",
  "sprite rectangle circle text bitmap line",
  "set inc dec play if else",
  "note rest",
]
  .concat(
    "variables variable",
    "collisions collision",
    "timers timer",
    "shows show",
    "inputs input",
    "states state keys",
  )
  .map((tags) => tags.split(" "));

export function randomSpelling(game: Node, { odds, pick, below }: Chance): Node {
  const maybe = () => odds(0.5);
  const isPlain = ({ attributes, children }: Node) => Object.keys(attributes).length + children.length === 0;

  function respell(long: Node): Node {
    const { tag, attributes } = long;
    const self = { ...long, attributes: { ...attributes }, children: long.children.map(respell) };
    const [first] = self.children;
    if (tag === "content") self.text = self.text.replace(/[{}\\]/g, "$&$&");
    if (["color", "background"].includes(tag) && maybe()) self.text = self.text.replace("color.", "");
    if (first?.tag === "random" && maybe()) {
      Object.assign(self, { children: [], text: `random(${first.attributes.min},${first.attributes.max})` });
    }
    if (["set", "inc", "dec"].includes(tag) && self.children.length === 0 && attributes.variable !== "if" && maybe()) {
      return node(tag, { [attributes.variable]: self.text || "1" });
    }
    if (PAIRS.includes(tag) && self.children.length === 2 && self.children.every(isPlain) && maybe()) {
      return leaf(tag, self.children.map(({ text }) => text).join(pick(",", ", ")));
    }
    if (tag === "shows" && maybe()) return leaf(tag, self.children.map((show) => show.attributes.object).join(" "));
    if (["map", "bitmap"].includes(tag) && maybe()) rowsAsText(self);
    if (tag === "variables") assign(self);
    self.children = shuffled(self.children.flatMap((child) => spread(child, self)));
    self.children = self.children.filter((child) => !absorb(child, self));
    return self;
  }

  function rowsAsText(self: Node): void {
    const rows = self.children.filter(({ tag }) => tag === "row").map(({ text }) => text.replaceAll(" ", "."));
    const width = Math.max(...rows.map(({ length }) => length));
    self.text = rows.map((row) => row.padEnd(width, ".")).join(pick(" ", "\n  "));
    self.children = self.children.filter(({ tag }) => tag !== "row");
  }

  function assign(self: Node): void {
    while (self.children[0]?.text && self.children[0].attributes.name !== "if" && odds(0.7)) {
      const { attributes, text } = self.children.shift() as Node;
      self.attributes[attributes.name] = text;
    }
  }

  /** What stands in the parent for a child. */
  function spread(child: Node, parent: Node): Node[] {
    const { tag, attributes, children, text } = child;
    if (text !== "" || maybe()) return [child];
    if (tag === "sprite")
      return children.map((shape) => ({ ...shape, attributes: { ...attributes, ...shape.attributes } }));
    if (HOLDERS.includes(parent.tag) && (tag === "position" || tag === "velocity")) {
      const halves = [...Object.entries(attributes).map(([name, value]) => leaf(name, value)), ...children];
      return halves.map((half) => ({ ...half, tag: (tag === "velocity" ? "v" : "") + half.tag }));
    }
    if (!WRAPPERS.includes(tag)) return [child];
    const cut = below(children.length + 1);
    const [early, late] = [{ ...child, children: children.slice(0, cut) }, children.slice(cut)];
    if (tag === "variables" || maybe()) return [early, ...(maybe() ? [node(tag, {}, late)] : late)];
    Object.assign(parent.attributes, attributes);
    return children;
  }

  function absorb(child: Node, parent: Node): boolean {
    const isSoleList =
      child.tag === "shows" && parent.children.filter(({ tag }) => tag.startsWith("show")).length === 1;
    const isValue = isSoleList || VALUES.includes(child.tag) || PAIRS.includes(child.tag);
    if (!isValue || !isPlain(child) || child.text === "" || child.text.includes("\n") || maybe()) return false;
    parent.attributes[child.tag] = child.text;
    return true;
  }

  function shuffled(children: Node[]): Node[] {
    const queues = new Map<unknown, Node[]>();
    for (const child of children) {
      const kind = KINDS.find((tags) => tags.includes(child.tag)) ?? child.tag;
      queues.set(kind, [...(queues.get(kind) ?? []), child]);
    }
    return children.map(() => pick(...[...queues.values()].filter(({ length }) => length > 0)).shift() as Node);
  }

  const root = respell(game);
  return { ...root, tag: "tagcade", attributes: { touches: "velocity" } };
}

/** Moves some children of one element into a `<part>`, and gives that. */
export function cutPart(root: Node, path: string, { pick, below }: Chance): Node {
  const holders = (each: Node): Node[] => (each.children.length > 0 ? [each, ...each.children.flatMap(holders)] : []);
  const { children } = pick(
    ...holders(root).filter(({ text, children }) => text === "" && children[0].tag !== "random"),
  );
  const start = below(children.length);
  return node("part", {}, children.splice(start, 1 + below(children.length - start), node("include", { path })));
}
