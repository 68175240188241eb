import type { GameDefinition, WorldDefinition } from "@tagcade/model";

/** What a page plays. A small one with no pictures holds just this, as JSON. */
export interface PageData<D = GameDefinition | WorldDefinition> {
  readonly definition: D;
  /** The text of each plug-in's module. */
  readonly plugins: readonly string[];
}

export type FileFormat = "png" | "jpeg";

/** A picture's file, or else its RGBA, deflated: as it is for `pixels`, and for `rows` with each byte less the one above it. */
export interface PackedPicture {
  readonly format: FileFormat | "rows" | "pixels";
  /** Base64. */
  readonly bytes: string;
}

/** What any other page holds as JSON. */
export interface PackedData {
  /** Its pictures have sizes and no pixels. A string is its JSON, deflated, in base64. */
  readonly data: PageData | string;
  readonly pictures: readonly PackedPicture[];
}
