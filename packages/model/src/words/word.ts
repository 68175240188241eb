// What a declaration can say. The loader's builders, the XSD, completion and the core's checks are all made from these.

import type { Shorthand } from "./spelling.js";

/**
 * One kind of element, or of text. `Value` is what its node in the tree holds.
 *
 * @example
 * const warpTo: Word = {
 *   type: "warp-to",
 *   help: "Moves the object at once.",
 *   command: { places: "ETAO" },
 *   children: { x: { type: "expression", help: "Across." }, y: { type: "expression?", help: "Down.", default: 0 } },
 * };
 */
export interface Word<Value = unknown> {
  /** Its name, which for a command is also its tag. */
  readonly type: string;
  /** One sentence, or two, for an author. */
  readonly help: string;
  readonly attributes?: WordParts;
  /** In their order. A word that has neither these nor `amount` is text. */
  readonly children?: WordParts;
  /** Tags that stand for one another: they share one place in the order, and are counted together. */
  readonly choices?: readonly (readonly string[])[];
  /** Attributes of which it takes exactly one. */
  readonly oneOf?: readonly string[];
  /** Set if its text is a value. With a default, that may be left out. */
  readonly amount?: { readonly default?: number };
  /** Set if it takes a text of its own as well as children. */
  readonly hasText?: boolean;
  /** Set if commands follow its children: the places that it can be. A command that holds others is in its own place. */
  readonly holds?: string;
  /** Set if it is a command. */
  readonly command?: CommandTraits;
  /** The places that commands anywhere under it can be in, whatever is around it. */
  readonly within?: string;
  /** Set if what is `inherited` may be left out under it. */
  readonly inherits?: boolean;
  /**
   * The order of its children as a DTD would write it, where their list and `choices` cannot tell all. `commands` stands
   * for any command. `partial` takes its place where things may be inherited.
   */
  readonly order?: { readonly whole: string; readonly partial?: string };
  /** Set if its children may stand in any order. */
  readonly isUnordered?: boolean;
  /** The types under which its name, as a tag, picks it. */
  readonly under?: readonly string[];
  /** The types that a child of any tag may pick with its `type` attribute. */
  readonly properties?: readonly string[];
  /** Whether it may hold the path of a file in place of children. */
  readonly includes?: boolean;
  /** What its text may be. */
  readonly form?: TextForm;
  /** What its text may be under `<tagcade>`, where that is more. */
  readonly shortForm?: TextForm;
  /** Whether the space around its text is kept. */
  readonly verbatim?: boolean;
  /** What to tell an author who writes one of these tags here, where it does not belong. */
  readonly advice?: Readonly<Record<string, string>>;
  /** What takes the place of `advice` under `<tagcade>`. There it is also for an attribute of that name. */
  readonly shortAdvice?: Readonly<Record<string, string>>;
  /** The shorter spellings that it has under `<tagcade>`, beyond those that every word has. */
  readonly short?: Shorthand;
  /** Set if only a `<tagcade>` has it. */
  readonly needsShort?: boolean;
  /** Never set. It only carries the type. */
  readonly value?: Value;
}

/** A word's attributes or children, by name. */
export type WordParts = Readonly<Record<string, WordPart>>;

/** An attribute or a child. */
export interface WordPart {
  /** The type of a word, for exactly one. It may end in `?` (optional), `*` (any number) or `+` (one or more). */
  readonly type: string;
  /** By default, that of its word. */
  readonly help?: string;
  /** What a command has where it is left out. */
  readonly default?: number;
  /** Set if it is needed in the end, and a group may give it. */
  readonly inherited?: boolean;
  /** What its text is the name of. The loader checks that in a command, and an editor offers those names. */
  readonly names?: Nameable;
  /** What its text may be, where that is less than its type allows. */
  readonly form?: TextForm;
  /** Set if only a `<tagcade>` may give it. */
  readonly needsShort?: boolean;
  /** Its `type` under `<tagcade>`, where that differs. */
  readonly shortType?: string;
  /** If a `<tagcade>` may leave it out, the text that it then has. */
  readonly omitted?: string;
}

/** What a name can stand for. A `target` is a variable or a property that is changed. */
export type Nameable =
  | "object"
  | "class"
  | "state"
  | "sound"
  | "sheet"
  | "tag"
  | "kind"
  | "layer"
  | "look"
  | "action"
  | "key set"
  | "routine"
  | "target"
  | "variable"
  | "own variable"
  | "joint"
  | "clip"
  | "puppet";

/** What a text may be. */
export interface TextForm {
  readonly name: string;
  /** Completes "It must be…". */
  readonly help?: string;
  /** It is one of these, or else matches the pattern of XML Schema. With neither, it is anything. */
  readonly words?: readonly string[];
  readonly pattern?: string;
  /** It is one or more of these, with spaces between. */
  readonly items?: TextForm;
}

/** What there is to know of a command without running it. */
export interface CommandTraits {
  /** Where it may stand, as letters of `PLACES`. */
  readonly places: string;
  /** Where it may stand under `<tagcade>`, if that is more. A routine is a place as an object's timer is. */
  readonly shortPlaces?: string;
  /** Whether, in an action, it lasts while its key is down: always, or only with these attributes. */
  readonly held?: true | Readonly<Record<string, string>>;
  /** What it changes, where that is no object and no variable. */
  readonly changes?: "stack" | "nothing";
  /** A trait that its object must have. */
  readonly needs?: "heading";
}

/** Where a list of commands can stand. */
export const PLACES = {
  E: "an edge rule",
  T: "a touch rule",
  A: "an action",
  O: "an object's timer",
  S: "a state's input, condition or timer",
} as const;

/** One of `PLACES`. */
export type Place = keyof typeof PLACES;

/** The word that a part is of, and how many of it there may be. */
export function readPart({ type }: WordPart): {
  readonly type: string;
  readonly isOptional: boolean;
  readonly repeats: boolean;
} {
  return { type: type.replace(/[?*+]$/, ""), isOptional: /[?*]$/.test(type), repeats: /[*+]$/.test(type) };
}

/** Whether, in an action, a command with these attributes lasts while its key is down. */
export function isHeld(word: Word, attributes: unknown): boolean {
  const { command } = word;
  // One that names its object is a command like any other.
  const held =
    command?.held === true && Object(attributes).object !== undefined && word.attributes?.object?.needsShort
      ? undefined
      : command?.held;
  return (
    held === true ||
    (held !== undefined && Object.entries(held).every(([name, text]) => Object(attributes)[name] === text))
  );
}
