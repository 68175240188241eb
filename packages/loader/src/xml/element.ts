import type { Source } from "@tagcade/model";

/** An element as it was written, before any builder has seen it. */
export interface Element {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string>> | undefined;
  /** All its own text, joined. Space between children may be left out. */
  text: string;
  children: Element[] | undefined;
  readonly source: Source;
}
