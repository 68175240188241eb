// The rules of the short form, as far as they tell what may be written where. The loader, the XSD and completion share them.

/** The rules that a file follows, by its root. A world, a puppet and a gib only take attributes for children. */
export type Form = "game" | "tagcade" | "world";

/** The shorter spellings that a word has under `<tagcade>`, beyond those that every word has. */
export interface Shorthand {
  /**
   * It may be left out, and what it holds then stands in its parent. Where it is `merged`, all in one parent are one.
   * Where it is `named`, what it holds takes its `name`, and those of one name share one.
   */
  readonly wrapper?: "merged" | "named";
  /** Its text may be split at white space, into children of this tag. Those of `rows` must have one length. */
  readonly splits?: { readonly tag: string; readonly attribute?: string; readonly isRows?: boolean };
  /**
   * Each further attribute is a name and its value. It stands for a child of this tag or, with none, for another of
   * its own kind, which has the name in `attribute` and the value as its text.
   */
  readonly assigns?: { readonly tag?: string; readonly attribute: string };
  /** It may be its own one child of this tag, by giving some of these attributes and children of that child's. */
  readonly doubles?: { readonly tag: string; readonly names: readonly string[] };
}

/** What the rules need to know of a word, or of a builder. */
export interface Outline<Node> {
  readonly short: Shorthand | undefined;
  /** Whether a text alone can give it: a value, or the path of a file. */
  readonly isText: boolean;
  readonly attributes: ReadonlyMap<string, Node>;
  /** Those that it declares, in order. */
  readonly children: ReadonlyMap<string, Node>;
  /** Commands, and whatever else put itself under it. */
  readonly guests: ReadonlyMap<string, Node>;
}

/** What a name that may be written in an element stands for. It has the same name in the long form. */
export interface Spelling<Node> {
  readonly node: Node;
  /** The tag around it that was left out, if one was. */
  readonly wrapper?: string;
  /** Whether it is an attribute in the long form too. */
  readonly isAttribute?: boolean;
}

/** All that may be written in an element. */
export interface Spellings<Node> {
  readonly attributes: ReadonlyMap<string, Spelling<Node>>;
  readonly children: ReadonlyMap<string, Spelling<Node>>;
}

/** Whether its two children may be one text, split at a comma. */
export function isPair({ children }: Pick<Outline<unknown>, "children">): boolean {
  return children.size === 2 && ["x y", "width height"].includes([...children.keys()].join(" "));
}

/** The attributes and children that an element may have in a form. Its own names outrank those of its wrappers. */
export function spellingsOf<Node>(node: Node, form: Form, outlineOf: (node: Node) => Outline<Node>): Spellings<Node> {
  const attributes = new Map<string, Spelling<Node>>();
  const children = new Map<string, Spelling<Node>>();

  function fitsAttribute(tag: string, child: Outline<Node>): boolean {
    if (form === "game" || tag === "type") return false;
    return child.isText || (form === "tagcade" && (isPair(child) || child.short?.splits?.attribute !== undefined));
  }

  function add(holder: Outline<Node>, wrapper?: string, takes: (name: string) => boolean = () => true): void {
    const put = (table: Map<string, Spelling<Node>>, name: string, spelling: Spelling<Node>): void => {
      if (takes(name) && !table.has(name)) table.set(name, { ...spelling, wrapper });
    };
    for (const [name, each] of holder.attributes) put(attributes, name, { node: each, isAttribute: true });
    for (const [tag, each] of holder.children) {
      put(children, tag, { node: each });
      if (fitsAttribute(tag, outlineOf(each))) put(attributes, tag, { node: each });
    }
    for (const [tag, each] of holder.guests) put(children, tag, { node: each });
  }

  const own = outlineOf(node);
  add(own);
  for (const [tag, child] of form === "tagcade" ? own.children : []) {
    const inner = outlineOf(child);
    const doubles = own.short?.doubles;
    if (inner.short?.wrapper) add(inner, tag, (name) => name !== "name");
    else if (doubles?.tag === tag) add(inner, tag, (name) => doubles.names.includes(name));
  }
  return { attributes, children };
}
