// What `build.mjs` writes.

/** The whole page, cut where the things go that differ between one export and the next. */
export const TEMPLATE: readonly [
  beforeScriptHash: string,
  beforeTitle: string,
  beforeScript: string,
  beforeData: string,
  rest: string,
];

/** The script with everything in it, in order. Each piece comes with the exports that need it. */
export const PIECES: readonly { readonly code: string; readonly neededBy: readonly string[] }[];

/** The minified name of each export: `playGame`, `playKeptGame`, `playWorld`, `importPlugins`, `unpacker` and the core's features. */
export const NAMES: Readonly<Record<string, string>>;

/** The loader's decoder for each kind of file, as an expression that gives a promise of it. */
export const DECODERS: Readonly<Record<"png" | "jpeg", string>>;
