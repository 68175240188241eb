import type { Builder, Diagnostic, GameDefinition, TreeNode } from "@tagcade/model";
import type { Limits } from "./limits.js";

/** Adds kinds of thing. The loader takes its builders, and leaves the rest to the core. */
export interface Plugin {
  readonly name: string;
  readonly builders?: readonly Builder[];
  readonly behaviours?: readonly unknown[];
  readonly verbs?: readonly unknown[];
}

/** What both `loadGame` and `loadGameFile` take. */
export interface LoadFileOptions {
  /** The folder that no path in the file may leave. By default, the one above the file's folder. */
  readonly root?: string | undefined;
  readonly plugins?: readonly Plugin[] | undefined;
  readonly limits?: Partial<Limits> | undefined;
}

/** What `loadGame` takes. */
export interface LoadOptions extends LoadFileOptions {
  /** The file's own path, which diagnostics name and other paths start from. By default `game.xml`. */
  readonly path?: string | undefined;
  /** Gives the bytes of another file, or undefined if there is none. Without it, no other file can be found. */
  readonly read?: ((path: string) => Promise<Uint8Array | undefined>) | undefined;
}

/** A game that loaded. */
export interface LoadedGame {
  readonly definition: GameDefinition;
  readonly tree: TreeNode;
  /** Sorted by place. */
  readonly warnings: readonly Diagnostic[];
  /** The decoded text of each file, by a diagnostic's `file`. Its lines end in `\n`. */
  readonly sources: ReadonlyMap<string, string>;
  /** Every path that was read: the game's own, then its pictures and the like. */
  readonly files: string[];
}
