import { WORDS } from "@tagcade/model";

/** The children of a `<sprite>` of which one is its shape. */
export const SHAPES: readonly string[] = WORDS.find(({ type }) => type === "sprite")?.choices?.[0] ?? [];
