const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/** By character code. */
const VALUES = /* @__PURE__ */ Uint8Array.from({ length: 128 }, (_, code) =>
  Math.max(0, DIGITS.indexOf(String.fromCharCode(code))),
);

/** One cell of a map's grid, read where it lies in the base64: 0, or 1 more than the index of a tile. */
export function cellAt(cells: string, cell: number): number {
  const at = 4 * cell;
  return (
    (VALUES[cells.charCodeAt(at)] << 18) |
    (VALUES[cells.charCodeAt(at + 1)] << 12) |
    (VALUES[cells.charCodeAt(at + 2)] << 6) |
    VALUES[cells.charCodeAt(at + 3)]
  );
}
