// The form that drafts, share links and examples have in common. Every later version must open format 1.

import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import { isPuppetFile } from "@tagcade/readers";
import { Refusal } from "../errors/refusal.js";
import { type Content, isSeed, type Project } from "./project.js";

export const MOST_FILES = 500;

export interface StoredProject {
  readonly format: 1;
  readonly main: string;
  readonly files: readonly ({ readonly path: string } & ({ readonly text: string } | { readonly base64: string }))[];
  readonly plugins: readonly string[];
  readonly name?: string | undefined;
  readonly seed?: number | undefined;
}

/** A draft is stored after each edit, which changes no bytes. */
const encoded = new WeakMap<Uint8Array, string>();

function base64Of(bytes: Uint8Array): string {
  const base64 = encoded.get(bytes) ?? toBase64(new Uint8Array(bytes));
  encoded.set(bytes, base64);
  return base64;
}

export function store({ main, files, plugins, name, seed }: Project): StoredProject {
  const stored = [...files].map(([path, content]) =>
    typeof content === "string" ? { path, text: content } : { path, base64: base64Of(content) },
  );
  return { format: 1, main, files: stored, plugins, name, seed };
}

export const fromLaterVersion = (what: string): Refusal =>
  new Refusal(`This ${what} was made by a later version of the playground, so this one cannot open it.`);

/** Throws a `Refusal` that calls it `what`, unless `stored` is a sound project. */
export function unstore(stored: unknown, what: string): Project {
  const damaged = (): Refusal => new Refusal(`This ${what} is damaged: it holds no game.`);
  const { format, main, files, plugins, name, seed } = Object(stored) as Record<string, unknown>;
  if (typeof format === "number" && format > 1) throw fromLaterVersion(what);
  if (format !== 1 || typeof main !== "string" || !Array.isArray(files) || !Array.isArray(plugins)) throw damaged();
  if (files.length > MOST_FILES) throw new Refusal(`This ${what} holds more than the limit of ${MOST_FILES} files.`);
  const contents = new Map<string, Content>();
  for (const file of files) {
    const { path, text, base64 } = Object(file) as Record<string, unknown>;
    if (typeof path !== "string" || path === "") throw damaged();
    try {
      contents.set(path, typeof text === "string" ? text.replace(/\r\n?/g, "\n") : fromBase64(base64 as string));
    } catch {
      throw damaged();
    }
  }
  if (typeof contents.get(main) !== "string" && !(contents.has(main) && isPuppetFile(main))) throw damaged();
  return {
    main,
    files: contents,
    plugins: plugins.filter((each) => typeof each === "string"),
    ...(typeof name === "string" && name !== "" && { name }),
    ...(isSeed(seed) && { seed }),
  };
}
