import { type Diagnostic, LoadError, type Loaded, type LoadOptions, loadGame, loadWorld } from "@tagcade/loader";
import type { GameDefinition, WorldDefinition } from "@tagcade/model";
import { findDifference } from "./check/difference.js";
import { refuseChange, refuseErrors, renamed } from "./check/refusal.js";
import { factsOf, NO_FACTS } from "./respell/facts.js";
import { respell } from "./respell/respell.js";
import { type Place, rootPlace } from "./words/place.js";
import { bytesLike, textLike } from "./xml/encoding.js";
import { isTag, parseXml } from "./xml/parse.js";

/** A file in its shortest spelling. */
export interface Formatted<Content> {
  /** A string for a string, and bytes for bytes. It has the input's line ends and byte-order mark. */
  readonly output: Content;
  /** Whether that differs from the input. */
  readonly changed: boolean;
  /** The loader's, at their places in the input. */
  readonly warnings: readonly Diagnostic[];
}

type Content = string | Uint8Array;
type Original = Loaded<GameDefinition | WorldDefinition>;

/**
 * Rewrites a game, a `<part>`, a world, a puppet or a gib in its shortest spelling, with every comment kept. The options
 * are the loader's. It rejects with a `LoadError` if the file does not load, or if the result would not have the same definition.
 *
 * @example
 * const { output } = await format(xml, { path: "games/pong.xml" });
 */
export function format(input: string, options?: LoadOptions): Promise<Formatted<string>>;
/** The same for a file's bytes, which keep their encoding where that can be written. */
export function format(input: Uint8Array, options?: LoadOptions): Promise<Formatted<Uint8Array>>;
export async function format(input: Content, options: LoadOptions = {}): Promise<Formatted<Content>> {
  const asGame = await orError(loadGame(input, options));
  const [text = ""] = asGame.sources.values();
  const store = (formatted: string): Content =>
    typeof input === "string" ? textLike(input, formatted) : bytesLike(input, text, formatted);
  const placeOf = (root: string): Place => rootPlace(root, options.plugins ?? []) as Place;
  const result = (output: Content, warnings: readonly Diagnostic[]): Formatted<Content> => ({
    output,
    changed: !isSame(input, output),
    warnings,
  });

  let root = "tagcade";
  if (asGame instanceof LoadError) {
    const isOtherKind = asGame.diagnostics.every(
      ({ code, severity, file }) =>
        severity !== "error" || (code === "wrong-root" && asGame.sources.size === 1 && asGame.sources.has(file)),
    );
    root = (isOtherKind && parseXml(text).find(isTag)?.tag) || "";
    if (root === "part") return result(store(respell(text, { place: placeOf("tagcade"), facts: NO_FACTS })), []);
    if (!["world", "puppet", "gib"].includes(root)) throw asGame;
  }
  const load: (content: Content, options: LoadOptions) => Promise<Original> = root === "tagcade" ? loadGame : loadWorld;
  const original: Original = asGame instanceof LoadError ? await load(input, options) : asGame;
  const { definition, warnings } = original;
  const game = definition.kind === "game" ? definition : undefined;
  const setting = { place: placeOf(root), facts: game ? factsOf(game) : NO_FACTS };

  const changeIn = async (output: Content): Promise<ReturnType<typeof findDifference> | LoadError> => {
    const again = isSame(input, output) ? original : await orError(load(output, options));
    return again instanceof LoadError ? again : findDifference(definition, again.definition);
  };
  let output = store(respell(text, setting));
  let change = await changeIn(output);
  if (change && game && !game.window.area && /<map[\s>]/.test(text)) {
    // Only the loader can tell whether the maps outgrow the window, and it has just done so.
    output = store(respell(text, { ...setting, area: game.window }));
    change = await changeIn(output);
  }
  if (!change) return result(output, warnings);
  const unkept = change instanceof LoadError && game && (await orError(loadGame(renamed(text), options)));
  throw unkept instanceof LoadError ? refuseErrors(original, unkept) : refuseChange(original, change);
}

async function orError<Result>(loading: Promise<Result>): Promise<Result | LoadError> {
  try {
    return await loading;
  } catch (error) {
    if (error instanceof LoadError) return error;
    throw error;
  }
}

function isSame(a: Content, b: Content): boolean {
  return typeof a === "string" ? a === b : a.length === b.length && a.every((byte, at) => byte === b[at]);
}
