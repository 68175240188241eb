declare module "gifenc" {
  export type Rgb = readonly [red: number, green: number, blue: number];

  export interface FrameOptions {
    /** Whether to write the screen's size, the palette as the global one, and that it loops. */
    readonly first: boolean;
    readonly palette: readonly Rgb[];
    /** Bits to an index, from 2 to 8. */
    readonly colorDepth: number;
    /** In milliseconds. */
    readonly delay: number;
    /** Whether index 0 leaves the pixel as it was. */
    readonly transparent: boolean;
    readonly dispose: number;
  }

  export function GIFEncoder(options: { readonly auto: false }): {
    writeHeader(): void;
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array;
  };
  export function quantize(rgba: Uint8Array, most: number, options?: { readonly format: "rgb565" | "rgb444" }): Rgb[];
  export function nearestColorIndex(palette: readonly Rgb[], color: Rgb): number;
}
