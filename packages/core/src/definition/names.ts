import { type Field, type GameDefinition, indexNames, type Span } from "@tagcade/model";
import { damaged } from "../errors/errors.js";

/** The class of an object that has none, and of a rule that asks for none. */
export const NO_CLASS = -1;

/** The properties that `needsShort`. Reading the model's table would put its help into every exported page. */
const ONLY_IF_LISTED: readonly Field[] = ["cx", "cy"];

/** Turns a definition's names into indexes. A name that the loader would have refused is a `FormatError`. */
export interface Names {
  readonly roleOf: Int32Array;
  readonly classOf: Int32Array;
  /** For each object, an index into `blocks`, or -1. */
  readonly blockOf: Int32Array;
  readonly blocks: readonly Span[];
  readonly spans: ReadonlyMap<string, Span>;
  readonly globals: ReadonlyMap<string, number>;
  nameOf(object: number): string;
  span(name: string): Span;
  /** The object whose value `owner.name` reads, in an expression of `self`. */
  owner(name: string, self: number): number;
  /** Whether a name means the object being touched. A game's own object called `other` comes first. */
  meansOther(name: string): boolean;
  global(name: string): number;
  state(name: string): number;
  sound(name: string): number;
  /** A class that nothing has gets an index too. */
  classNamed(name: string | undefined): number;
  /** The objects of a class, in order. */
  ofClass(index: number): readonly number[];
  /** The place of a variable among an object's own, or -1. */
  variableOf(object: number, name: string): number;
  /** Whether a name is that of a property which other games have, and this one does not. */
  lacksProperty(name: string): boolean;
}

const indexesOf = (items: readonly { readonly name: string }[]): Map<string, number> =>
  new Map(items.map(({ name }, index) => [name, index]));

function lookUp<T>(what: string, table: ReadonlyMap<string, T>): (name: string) => T {
  return (name) => {
    const found = table.get(name);
    if (found === undefined) throw damaged("definition", `it has no ${what} "${name}"`);
    return found;
  };
}

function numbering(): (name: string | undefined) => number {
  const numbers = new Map<string, number>();
  return (name) => {
    if (name === undefined) return -1;
    if (!numbers.has(name)) numbers.set(name, numbers.size);
    return numbers.get(name) ?? -1;
  };
}

export function createNames({ objects, variables, states, sounds, properties = [] }: GameDefinition): Names {
  const spans = indexNames(objects);
  const span = lookUp("object", spans);
  const globals = indexesOf(variables);
  const classNamed = numbering();
  const blockNamed = numbering();
  const [roleOf, classOf, blockOf] = [0, 1, 2].map(() => new Int32Array(objects.length));
  const classes: number[][] = [];
  const blocks: Span[] = [];
  objects.forEach((object, index) => {
    roleOf[index] = object.role;
    classOf[index] = classNamed(object.class);
    blockOf[index] = blockNamed(object.block);
    if (object.class !== undefined && !classes[classOf[index]]?.push(index)) classes.push([index]);
    if (object.block !== undefined) blocks[blockOf[index]] ??= span(object.block);
  });
  const variablesOfRole: Map<string, number>[] = [];
  const lacking: string[] = ONLY_IF_LISTED.filter((name) => !properties.includes(name));
  return {
    roleOf,
    classOf,
    blockOf,
    blocks,
    spans,
    globals,
    nameOf: (object) => objects[object].name,
    span,
    owner: (name, self) => (name === "self" ? self : span(name).start),
    meansOther: (name) => name === "other" && !spans.has(name),
    global: lookUp("global variable", globals),
    state: lookUp("state", indexesOf(states)),
    sound: lookUp("sound", indexesOf(sounds)),
    classNamed,
    ofClass: (index) => classes[index] ?? [],
    variableOf(object, name) {
      variablesOfRole[roleOf[object]] ??= indexesOf(objects[object].variables);
      return variablesOfRole[roleOf[object]].get(name) ?? -1;
    },
    lacksProperty: (name) => lacking.includes(name),
  };
}

/** Cuts a span into runs of one role, and keeps each run for which `find` gives something. */
export function byRole<T>(
  { roleOf }: Names,
  span: Span,
  find: (sample: number) => T | undefined,
): (Span & { found: T })[] {
  const runs: (Span & { found: T })[] = [];
  for (let start = span.start, end = start; start < span.end; start = end) {
    while (end < span.end && roleOf[end] === roleOf[start]) end++;
    const found = find(start);
    if (found !== undefined) runs.push({ start, end, found });
  }
  return runs;
}

/** Each way to cut a name into an owner and what it has. Both may hold dots, so the longest owner comes first. */
export function* splitsOf(name: string): Generator<[owner: string, rest: string]> {
  for (let dot = name.lastIndexOf("."); dot > 0; dot = name.lastIndexOf(".", dot - 1))
    yield [name.slice(0, dot), name.slice(dot + 1)];
}
