import type { Shorthand } from "./words/spelling.js";
import type { TreeNode } from "./words/tree.js";

/**
 * Turns one kind of element into a node of the tree. Built-in tags and a plug-in's are written alike.
 *
 * In `socket` and `attributes`, a type stands for exactly one. It may end in `?` (optional) and, in `socket`, in `*`
 * (any number) or `+` (one or more).
 *
 * @example
 * const warpTo: Builder = { type: "warp-to", under: ["commands"], socket: { x: "expression", y: "expression" } };
 */
export interface Builder {
  readonly type: string;
  /** The types under which its name, as a tag or a `type` attribute, picks it. `commands` is every command list. */
  readonly under?: readonly string[];
  /** Each child's tag and type. A builder without a socket is a leaf. */
  readonly socket?: Readonly<Record<string, string>>;
  /** Tags of the socket that stand for one another: they share one place in the order, and are counted together. */
  readonly choices?: readonly (readonly string[])[];
  /** Whether children that are not in the socket's order get a warning. */
  readonly ordered?: boolean;
  /** One more name by which `under` can mean this builder. Such children follow those of the socket. */
  readonly offers?: string;
  /** The types that a child of any tag may pick with its `type` attribute. The types of plug-ins join them. */
  readonly properties?: readonly string[];
  /** Whether it may hold a path in place of children. It then has the children of that file's root, and the path as its value. */
  readonly includes?: boolean;
  /** Whether it reads text although it has a socket. Its value is then handed to its parent, as a leaf's is. */
  readonly text?: boolean;
  /** Whether the space around its text is kept. */
  readonly verbatim?: boolean;
  /** Each attribute's name, and the type of the leaf that reads it. If left out, any attribute is taken as a string. */
  readonly attributes?: Readonly<Record<string, string>>;
  /** All that a leaf's text may be. */
  readonly words?: readonly string[];
  /** What to tell an author who writes one of these tags here, where it does not belong. */
  readonly advice?: Readonly<Record<string, string>>;
  /** The shorter spellings that it has under `<tagcade>`. Its leaves may be attributes there in any case. */
  readonly short?: Shorthand;
  /** The children that a `<tagcade>` may leave out, and the text that each then has. */
  readonly omitted?: Readonly<Record<string, string>>;
  /** Makes the value, or a promise of it. By default it is `fields`, or a leaf's text. Not called on a faulty element. */
  build?(context: BuildContext): unknown;
}

/** What a builder is given. */
export interface BuildContext {
  readonly text: string;
  /** The attributes, and each leaf's value under its tag: a list of them where the socket allows several. */
  readonly fields: Readonly<Record<string, unknown>>;
  readonly children: readonly TreeNode[];
  /** Reads a file by a path as an author writes it, within the root and the limits. Undefined if there is none. */
  read(path: string): Promise<Uint8Array | undefined>;
  /** Finds a PNG or JPEG file in the same way, and reads its size. It fails the element if there is none. */
  readPicture(path: string): Promise<{ readonly file: string; readonly width: number; readonly height: number }>;
  /** Reports an error at this element, and ends the build of it. */
  fail(message: string, details?: FaultDetails): never;
  warn(message: string, details?: FaultDetails): void;
}

/** What a builder may add to a message. */
export interface FaultDetails {
  /** The diagnostic's code. By default `builder-error` or `builder-warning`. */
  readonly code?: string;
  /** The piece of the element's text or attributes that the caret should point at. */
  readonly near?: string;
}
