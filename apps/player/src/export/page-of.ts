import { sha256 } from "@noble/hashes/sha2.js";
import type { GameDefinition, WorldDefinition } from "@tagcade/model";
import { titleOf } from "../play/title.js";
import { withoutModels } from "../play/without-models.js";
import { packData } from "./pack-data.js";
import { packPictures } from "./pack-pictures.js";
import { scriptOf } from "./script-of.js";
import { TEMPLATE } from "./template.js";

/** What a page needs besides the definition. */
export interface PageOptions {
  /** The text of each plug-in's module. It can import nothing. */
  readonly plugins?: readonly string[];
  /** The loader's `pictureFiles`. Without its file a picture is deflated, which for a photograph is far larger. */
  readonly pictureFiles?: readonly (Uint8Array | undefined)[];
}

/** One HTML file that plays a game or a world offline. Throws a `RangeError` if it would be over 100 MB. */
export function pageOf(definition: GameDefinition | WorldDefinition, options: PageOptions = {}): string {
  return assemblePage(withoutModels(definition), options);
}

/** `wrapper` is an expression for a function that wraps a world's starter. */
export function assemblePage(
  definition: GameDefinition | WorldDefinition,
  { plugins = [], pictureFiles = [] }: PageOptions,
  wrapper?: string,
): string {
  const [beforeScriptHash, beforeTitle, beforeScript, beforeData, rest] = TEMPLATE;
  const pictures = packPictures(definition.pictures, pictureFiles);
  const { json, isPacked } = packData({ definition, plugins }, pictures);
  const script = scriptOf(definition, plugins.length > 0, isPacked ? pictures : undefined, wrapper);
  // A browser's own `crypto.subtle` is missing on a site that is served without HTTPS.
  const hash = btoa(String.fromCharCode(...sha256(new TextEncoder().encode(script))));
  const title = titleOf(definition).replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return beforeScriptHash + hash + beforeTitle + title + beforeScript + script + beforeData + json + rest;
}
