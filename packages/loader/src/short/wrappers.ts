import type { Source } from "@tagcade/model";
import { quote, tagged } from "../diagnostics/wording.js";
import { type Element, viewOf } from "../xml/element.js";
import { implied } from "./implied.js";

/** A wrapper that is being filled. */
interface Open {
  readonly children: (Element | number)[];
  readonly attributes: Record<string, string>;
  readonly places: Record<string, Source>;
  /** Its index among its parent's children. */
  readonly at: number;
}

/** Puts back the wrappers that an element leaves out, and makes one of those that it repeats. */
export class Wrappers {
  readonly #host: Element;
  readonly #siblings: (Element | number)[];
  readonly #open = new Map<string, Open>();

  /** Each wrapper is added to `siblings` where the first of its contents stood. */
  constructor(host: Element, siblings: (Element | number)[]) {
    this.#host = host;
    this.#siblings = siblings;
  }

  /** `name` is given for a wrapper of which there is one to a name, and is empty for the one with none. */
  addChild(tag: string, child: Element, name?: string): void {
    this.#opened(tag, child.source, name).children.push(child);
  }

  /** The attributes of wrappers are lists, so a second one lengthens the first. */
  addAttribute(tag: string, name: string, text: string, at: Source): void {
    const { attributes, places, at: index } = this.#opened(tag, at);
    const merged = this.#siblings[index];
    // A node has one place, and the names in a wrapper's attribute are all that is later reported of it.
    if (typeof merged === "object" && Object.keys(attributes).length === 0)
      this.#siblings[index] = { ...merged, source: at };
    attributes[name] = Object.hasOwn(attributes, name) ? `${attributes[name]} ${text}` : text;
    places[name] ??= at;
  }

  /** Takes in a wrapper that was written, once it is in the long form. */
  merge({ tag, source, document, text, attributes = {}, respelling }: Element): void {
    const { children, at } = this.#opened(tag, source, undefined, tagged(tag));
    for (const child of respelling?.children ?? []) children.push(viewOf<never>(child, document));
    for (const [name, value] of Object.entries(attributes)) this.addAttribute(tag, name, value, source);
    const merged = this.#siblings[at];
    if (typeof merged !== "object" || (text.trim() === "" && !respelling?.isFaulty)) return;
    // It is reported when the wrapper is built, and so must be at the one that has it.
    this.#siblings[at] = {
      ...merged,
      source,
      text,
      respelling: { ...merged.respelling, isFaulty: respelling?.isFaulty },
    };
  }

  has(tag: string): boolean {
    return this.#open.has(tag);
  }

  #opened(tag: string, source: Source, name?: string, written?: string): Open {
    const key = name ? `${tag} ${name}` : tag;
    const known = this.#open.get(key);
    if (known) return known;
    const open: Open = { children: [], attributes: name ? { name } : {}, places: {}, at: this.#siblings.length };
    const named = name ? `the ${tag} ${quote(name)}` : `a ${tag} with no name`;
    const label = written ?? (name === undefined ? tagged(this.#host.tag) : named);
    const { children, attributes, places } = open;
    this.#siblings.push(implied(this.#host, tag, source, "", attributes, { children, places, label, isDone: true }));
    this.#open.set(key, open);
    return open;
  }
}
