/** How much a load may ask for. Each is checked before the work is done. */
export interface Limits {
  /** Bytes in one file. */
  readonly fileBytes: number;
  /** Elements inside one another. */
  readonly elementDepth: number;
  /** Files inside one another. */
  readonly includeDepth: number;
  /** Elements, those of a file counted each time that it is included; and the parts that expanding groups adds. */
  readonly nodes: number;
  /** Objects, once groups and grids are expanded. */
  readonly objects: number;
  /** Characters in one expression. */
  readonly expressionLength: number;
  /** Brackets, signs and powers inside one another. */
  readonly expressionDepth: number;
  /** Pixels along a side of the window or of a picture. */
  readonly side: number;
  /** Pixels in all the pictures together. */
  readonly picturePixels: number;
  /** Seconds in all the sounds together. */
  readonly soundSeconds: number;
  /** Errors after which the load stops, and warnings after which no more are kept. */
  readonly diagnostics: number;
}

export const DEFAULT_LIMITS: Limits = {
  fileBytes: 32 * 2 ** 20,
  elementDepth: 200,
  includeDepth: 32,
  nodes: 2_000_000,
  objects: 200_000,
  expressionLength: 2000,
  expressionDepth: 100,
  side: 8192,
  picturePixels: 64_000_000,
  soundSeconds: 600,
  diagnostics: 500,
};
