import type { Diagnostic, GameDefinition, Plugin, TreeNode, WorldDefinition } from "@tagcade/model";
import type { Origin, OriginsOf } from "./groups/origin.js";
import type { Limits } from "./limits/limits.js";

/** What every load takes. */
export interface LoadFileOptions {
  /** The folder that no path in the file may leave. By default, the one above the file's folder. */
  readonly root?: string | undefined;
  readonly plugins?: readonly Plugin[] | undefined;
  readonly limits?: Partial<Limits> | undefined;
  /** Asks for `originsOf`, which keeps the expansion of a game's groups in memory. */
  readonly origins?: boolean | undefined;
}

/** What `loadGame` and `loadWorld` take. */
export interface LoadOptions extends LoadFileOptions {
  /** The file's own path, which diagnostics name and other paths start from. By default `game.xml` or `main.world`. */
  readonly path?: string | undefined;
  /** Gives the bytes of another file, or undefined if there is none. Without it, no other file can be found. */
  readonly read?: ((path: string) => Promise<Uint8Array | undefined>) | undefined;
  /** Tells whether there is such a file, where its bytes are not needed, as of a `<mesh>`. Without it, `read` is asked. */
  readonly exists?: ((path: string) => Promise<boolean>) | undefined;
}

/** A game that loaded. */
export type LoadedGame = Loaded<GameDefinition>;

/** A world, puppet or gib that loaded. */
export type LoadedWorld = Loaded<WorldDefinition>;

/** A file that loaded. */
export interface Loaded<Definition> {
  readonly definition: Definition;
  /** The includes of one file share its nodes. */
  readonly tree: TreeNode;
  /** Sorted by place. */
  readonly warnings: readonly Diagnostic[];
  /** The decoded text of each file, by a diagnostic's `file`. Its lines end in `\n`. */
  readonly sources: ReadonlyMap<string, string>;
  /** Every file that was read or found: the file's own, then its includes, pictures and the like. */
  readonly files: string[];
  /** For each of the definition's `pictures`, the bytes of its PNG or JPEG file, if it is exactly one. */
  readonly pictureFiles: readonly (Uint8Array | undefined)[];
  /** Tells which element gave each starting value of an object, or of a world's part. It needs `origins: true`. */
  readonly originsOf?: OriginsOf;
  /** The same by an index into a world's `parts`, since not every part has a path. */
  readonly originsOfPart?: (part: number) => Origin[];
}
